#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Its default image has Python 3.10, and fromscratch
# needs 3.11, so uv finds a later Python or fetches one.
set -euo pipefail
cd "${AUTOGRADER_DIR:-/autograder}/source"

if ! python3 -m pip --version >/dev/null 2>&1; then
  apt-get update
  apt-get install -y python3-pip
fi
python3 -m pip install --quiet --target tools uv
export UV_PYTHON_INSTALL_DIR="$PWD/python"
tools/bin/uv venv --no-project --python '>=3.11,<3.15' env
tools/bin/uv pip install --python env/bin/python --compile-bytecode -r requirements.txt

# Grade the stubs once. A broken image then fails here, and mypy's cache is ready for the students.
env/bin/python -m fromscratch.classroom._autograde --rehearse
