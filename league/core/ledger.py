"""Writing to ledgers, and folding them again. Call these only from an action."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.apps import apps
from django.db.models import Exists, F, OuterRef, Prefetch, QuerySet

from league.core.models import Cause, League, LedgerOwner, LedgerRow
from league.core.models.leagues import save_fields
from league.core.rules.fold import Balance, Op, fold_row


def ledgers() -> list[Any]:
    """The model of every ledger's rows."""
    return [model for model in apps.get_models() if issubclass(model, LedgerRow)]


def standing(owner: LedgerOwner, *accounts: str) -> QuerySet[Any]:
    """The owner's rows that stand, oldest first; those of all its accounts if none is named."""
    rows: QuerySet[Any] = owner.ledger.filter(cause__stands=True).order_by("effective_at", "id")
    return rows.filter(account__in=accounts) if accounts else rows


def owners_changed_by(cause: Cause) -> set[LedgerOwner]:
    rows = (model.objects.filter(cause=cause).select_related("owner") for model in ledgers())
    return {row.owner for ledger in rows for row in ledger}


def last_changed(owner: LedgerOwner) -> datetime | None:
    """When the latest of the owner's standing rows took effect."""
    return standing(owner).values_list("effective_at", flat=True).last()


def value_at(owner: LedgerOwner, account: str, at: datetime) -> int:
    """What one account held at that moment."""
    rows = standing(owner, account).filter(effective_at__lte=at)
    value: int | None = rows.values_list("after", flat=True).last()
    return owner.opening(account) if value is None else value


def post(
    cause: Cause, owner: LedgerOwner, account: str, amount: int, op: Op = "add", note: str = ""
) -> LedgerRow:
    """Append a row, and bring the owner's stored value up to date, in memory too."""
    last = standing(owner, account).values_list("effective_at", "after", "beneath").last()
    before = Balance(*last[1:]) if last else Balance(owner.opening(account))
    after = fold_row(before, op, amount, owner.bounds(account))
    row: LedgerRow = owner.ledger.create(
        league_id=owner.league_id,
        cause=cause,
        account=account,
        op=op,
        amount=amount,
        note=note,
        effective_at=cause.effective_at,
        before=before.value,
        after=after.value,
        beneath=after.beneath,
    )
    if last and last[0] > cause.effective_at:
        _refold(owner, account, cause.effective_at)
        row.refresh_from_db()
    else:
        _store(owner, account, after)
    return row


def count_for_each(cause: Cause, owners: QuerySet[Any], account: str) -> None:
    """`post` 1 to each, in a few queries. The account is a field of the owners, with no ceiling."""
    ledger = owners.model._meta.get_field("ledger").related_model
    later = ledger.objects.filter(
        owner=OuterRef("pk"), account=account, effective_at__gt=cause.effective_at
    )
    shared = {"league_id": cause.league_id, "cause": cause, "effective_at": cause.effective_at}
    rows = []
    for pk, value, overtaken in owners.values_list("pk", account, Exists(later)):
        if overtaken:
            post(cause, owners.get(pk=pk), account, 1)
        else:
            change = {"account": account, "op": "add", "amount": 1}
            rows.append(ledger(owner_id=pk, before=value, after=value + 1, **change, **shared))
    ledger.objects.bulk_create(rows)
    owners.filter(pk__in=[row.owner_id for row in rows]).update(**{account: F(account) + 1})


def set_standing(causes: Iterable[Cause], *, stands: bool) -> None:
    """Take causes back, or let them stand again, and fold every account that they touched.

    Owners already in memory are stale afterwards.
    """
    ids = [cause.pk for cause in causes]
    if not ids:
        return
    Cause.objects.filter(pk__in=ids).update(stands=stands)
    for model in ledgers():
        owners: dict[int, LedgerOwner] = {}
        since: dict[tuple[int, str], datetime] = {}
        rows = model.objects.filter(cause__in=ids).select_related("owner")
        for row in rows.order_by("effective_at"):
            owners.setdefault(row.owner_id, row.owner)
            since.setdefault((row.owner_id, row.account), row.effective_at)
        for (owner_id, account), start in since.items():
            _refold(owners[owner_id], account, start)


def move_causes(causes: Iterable[Cause], to: datetime) -> None:
    """Let causes take effect at another time, and fold every account that they touched."""
    causes = list(causes)
    set_standing(causes, stands=False)
    Cause.objects.filter(pk__in=[cause.pk for cause in causes]).update(effective_at=to)
    for model in ledgers():
        model.objects.filter(cause__in=causes).update(effective_at=to)
    set_standing(causes, stands=True)


def take_back_all(causes: QuerySet[Cause]) -> None:
    """`set_standing` for any number of causes, of which few have rows."""
    for model in ledgers():
        posted = model.objects.filter(cause=OuterRef("pk"))
        set_standing(causes.filter(Exists(posted), stands=True), stands=False)
    causes.update(stands=False)


def _refold(owner: LedgerOwner, account: str, since: datetime) -> None:
    rows = standing(owner, account)
    last = rows.filter(effective_at__lt=since).values_list("after", "beneath").last()
    balance = Balance(*last) if last else Balance(owner.opening(account))
    changed = []
    for row in rows.filter(effective_at__gte=since):
        before, balance = balance, fold_row(balance, row.op, row.amount, owner.bounds(account))
        if (row.before, row.after, row.beneath) != (before.value, *balance):
            row.before, row.after, row.beneath = before.value, *balance
            changed.append(row)
    owner.ledger.model.objects.bulk_update(changed, ["before", "after", "beneath"], batch_size=200)
    _store(owner, account, balance)


def _store(owner: LedgerOwner, account: str, balance: Balance) -> None:
    save_fields(owner, **owner.store(account, balance))


def audit_ledgers(league: League) -> Iterator[str]:
    """Fold every ledger from its first row, and name each stored value that differs."""
    for model in ledgers():
        owners = model._meta.get_field("owner").related_model
        stand = model.objects.filter(cause__stands=True).order_by("effective_at", "id")
        rows = Prefetch("ledger", stand, to_attr="audited")
        for owner in owners.objects.filter(league=league).prefetch_related(rows).iterator(100):
            yield from _audit_owner(owner, owner.audited)


def _audit_owner(owner: LedgerOwner, rows: Iterable[Any]) -> Iterator[str]:
    who = f"{owner._meta.verbose_name} {owner}"
    balances = {account: Balance(owner.opening(account)) for account in owner.accounts()}
    for row in rows:
        before = balances.get(row.account, Balance(owner.opening(row.account)))
        after = balances[row.account] = fold_row(
            before, row.op, row.amount, owner.bounds(row.account)
        )
        if (row.before, row.after, row.beneath) != (before.value, *after):
            yield (
                f"{who}: {row.account} row {row.pk} reads {row.before} to {row.after}, "
                f"but the ledger gives {before.value} to {after.value}"
            )
    differing = {
        name: value
        for account, balance in balances.items()
        for name, value in owner.store(account, balance).items()
        if getattr(owner, name) != value
    }
    for name, value in differing.items():
        yield f"{who}: {name} is stored as {getattr(owner, name)}, but the ledger gives {value}"
