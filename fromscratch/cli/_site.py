"""The command that builds the course as a static site."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

from fromscratch.cli._assignment import add_course_options, load_for_students

_USUAL_PORT = 8000


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser(
        "site",
        help="build the course as a website",
        description="Build the whole course as plain files for any static host. It needs Node.js.",
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new folder, or a built site")
    parser.add_argument("--serve", action="store_true", help="then serve it on 127.0.0.1")
    parser.add_argument(
        "--port", metavar="N", type=_port, help=f"the port for --serve (default {_USUAL_PORT})"
    )
    add_course_options(parser)
    parser.set_defaults(run=_site)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _site(arguments: Namespace) -> int:
    from fromscratch.formatting import counted
    from fromscratch.site.build import build
    from fromscratch.site.serve import listen

    if arguments.port is not None and not arguments.serve:
        raise ValueError("--port is for --serve: add that too")
    folder, say = arguments.folder, partial(print, flush=True)
    catalog = load_for_students(arguments)
    port = _USUAL_PORT if arguments.port is None else arguments.port
    # The port is taken first, so that a busy one is known before the build and not after it.
    with listen(folder, port) if arguments.serve else nullcontext() as server:
        build(folder, catalog, say)
        say(f"The site is in {folder}, with {counted(len(catalog.taught), 'exercise')}.")
        if server is None:
            say("Put that folder on any static host, or look at it by adding --serve.")
        else:
            say(f"Open http://127.0.0.1:{server.server_port}/ in a browser. Ctrl+C stops it.")
            with suppress(KeyboardInterrupt):
                server.serve_forever()
    return 0
