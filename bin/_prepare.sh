# Sourced by start and test, which set $root. `prepare [EXTRA...]` leaves .venv ready.
prepare() {
    for python in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$root/bin/environment.py" "$@"
            return
        fi
    done
    echo "Turfwar needs Python 3.11 or later, and found none on PATH." >&2
    return 1
}
