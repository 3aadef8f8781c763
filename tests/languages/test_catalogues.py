"""The catalogues are held to the English."""

import ast

import pytest

from league.core.rules.terms import all_terms
from league.rulebooks.rules.book import default_rules
from league.rulebooks.rules.editions import EDITIONS
from tests.languages.catalogues import DOMAINS, TRANSLATED, compiled, faults, forms, po_file, read
from tests.languages.messages import messages, python_trees, refusal_classes

each_catalogue = pytest.mark.parametrize(
    ("language", "domain"), [(language, domain) for language in TRANSLATED for domain in DOMAINS]
)


@each_catalogue
def test_translations_keep_the_placeholders_plurals_and_markup_and_are_compiled(language, domain):
    catalogue, wrong = read(language, domain), []
    for entry in list(catalogue)[1:]:
        text, plural = entry.id if entry.pluralizable else (entry.id, None)
        if any(forms(entry)):
            found = faults(text, plural, forms(entry), catalogue.num_plurals)
            wrong += [f"{text}: {fault}" for fault in found]
    assert wrong == []
    stored = po_file(language, domain).with_suffix(".mo").read_bytes()
    assert stored == compiled(catalogue), "Run: python -m tests.languages.update"
    assert "Model-translated" in catalogue.header_comment


@pytest.mark.release
@each_catalogue
def test_every_message_is_translated(language, domain):
    catalogue = read(language, domain)
    entries = {each: catalogue.get(each.text, each.context) for each in messages(domain)}
    done = {
        each for each, entry in entries.items() if entry and all(forms(entry)) and not entry.fuzzy
    }
    assert set(entries) - done == set()


@pytest.mark.parametrize(
    ("plural", "translations"),
    [
        (None, ["%(equipo)s <b>gana</b>"]),
        (None, ["%(team)s gana"]),
        (None, ['%(team)s <b>"gana"</b>']),
        (None, ["%(team)s <b>gana</b> al 100%"]),
        ("%(team)s <b>win</b>", ["%(team)s <b>gana</b>"]),
    ],
)
def test_a_faulty_translation_is_noticed(plural, translations):
    assert list(faults("%(team)s <b>wins</b>", plural, translations))


def test_no_text_is_both_a_message_and_a_singular():
    """They would share one entry, and the plain message would be left in English."""
    found = messages("django")
    plain = {(each.text, each.context) for each in found if not each.plural}
    singulars = [(each.text, each.context) for each in found if each.plural]
    assert plain & set(singulars) == set()
    assert len(singulars) == len(set(singulars))


def test_a_refusal_is_given_a_value_for_each_placeholder():
    """A missing one would show only when somebody is refused."""
    trees = list(python_trees())
    refusals, wrong = refusal_classes(trees), []
    for path, tree in trees:
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            if getattr(call.func, "id", "") not in refusals or not call.args:
                continue
            given = {keyword.arg for keyword in call.keywords} | {"count"}
            if isinstance(text := call.args[0], ast.Constant) and None not in given:
                wanted = {part.partition(")")[0] for part in text.value.split("%(")[1:]}
                wrong += [f"{path}:{call.lineno} lacks {name}" for name in wanted - given]
    assert wrong == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_race_position_and_skill_is_among_the_terms(edition):
    rules, known = default_rules(edition), {(each.kind, each.english) for each in all_terms()}
    named = {("race", race.name) for race in rules.races}
    named |= {("position", each.name) for race in rules.races for each in race.positions}
    named |= {("skill", skill.name) for skill in rules.skills}
    assert named - known == set()
