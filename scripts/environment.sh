# Sourced by the other scripts. `prepare FILE` makes .venv if need be, and installs FILE's pins once.
prepare() {
  if [ ! -x .venv/bin/python ]; then
    for python in python3 python3.14 python3.13 python3.12 python3.11 python ""; do
      [ -n "$python" ] || { echo "Yotaku needs Python 3.11 or later, and none was found." >&2; exit 1; }
      "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    "$python" -m venv .venv >&2 || {
      rm -rf .venv
      echo "Python could not make a virtual environment. On Debian or Ubuntu: apt install python3-venv" >&2
      exit 1
    }
  fi
  if ! cmp -s "$1" ".venv/$1"; then
    echo "Installing $1 into .venv ..." >&2
    .venv/bin/python -m pip --version >/dev/null 2>&1 || .venv/bin/python -m ensurepip >/dev/null
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --require-hashes -r "$1" >&2
    cp "$1" ".venv/$1"
  fi
}
