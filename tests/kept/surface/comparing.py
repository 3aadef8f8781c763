"""What one surface has lost of another."""

NEEDS = "needs "


def breaks(then, now):
    """A sentence for each promise of a section that no longer holds."""
    found = []
    for name, parts in then.items():
        if name not in now:
            found.append(f"{name} is gone")
            continue
        found += [f"{name} has lost “{part}”" for part in parts if not _has(now[name], part)]
        demands = (part for part in now[name] if part.startswith(NEEDS))
        found += [f"{name} now {part}" for part in demands if part not in parts]
    return found


def _has(parts, part):
    """What was needed may since have been given a default."""
    optional = part.removeprefix(NEEDS) + "="
    return part in parts or (part.startswith(NEEDS) and any(p.startswith(optional) for p in parts))
