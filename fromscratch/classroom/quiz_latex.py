"""Quiz papers and their worked keys as LaTeX for a teacher to edit. It needs only base packages."""

import re
from collections.abc import Iterable, Sequence

from fromscratch.classroom.quiz import Paper
from fromscratch.classroom.quiz_layout import Layout, on_paper, steps
from fromscratch.worked.typeset import Line, Piece

_PREAMBLE = r"""\documentclass[11pt, a4paper, twoside]{article}
\usepackage{amsmath}
\usepackage[margin=18mm, includehead, headheight=28pt, headsep=12pt]{geometry}
\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\raggedright
\raggedbottom

\newcommand{\quiztitle}{%s}
\newcommand{\instructions}{%s}

%% A paper or a key starts on a new sheet, and the head of every page names it.
\pagestyle{myheadings}
\newcommand{\start}[1]{\cleardoublepage\setcounter{page}{1}\markboth{\head{#1}}{\head{#1}}}
\newcommand{\head}[1]{\parbox[b]{0.95\textwidth}{\normalfont\bfseries\quiztitle, #1}}
\newcommand{\paper}[1]{\start{paper #1}\name\instructions\par}
\newcommand{\key}[1]{\start{key to paper #1}}
\newcommand{\name}{\vspace*{2mm}Name \rule{9cm}{0.4pt}\par}
\newcommand{\nextpage}{\newpage\name}
\newcommand{\question}[2]{\par\medskip\textbf{#1.} (#2)\ }
\newcommand{\answer}{\textbf{Answer:}\ }
%% The questions on a page share its free room, in proportion to these numbers.
\newcommand{\room}[1]{\par\vspace*{\stretch{#1}}}

\begin{document}"""

_ESCAPES = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "`": r"\textasciigrave{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
    }
)


def quiz_latex(papers: Sequence[Paper], layout: Layout) -> str:
    blocks = [_PREAMBLE % (_text(layout.title), _text(layout.instructions))]
    for number, paper in enumerate(papers, 1):
        pages = "\n\n\\nextpage\n\n".join(_pages(paper, layout))
        blocks += [rf"\paper{{{number}}}", pages]
    for number, paper in enumerate(papers, 1):
        blocks.append(rf"\key{{{number}}}")
        for question, problem in zip(layout.questions, paper):
            blocks += [
                rf"\question{{{question.number}}}{{{question.worth}}} {_lines(on_paper(problem))}",
                rf"\answer {_lines([problem.answer_line])}",
                _lines(steps(problem)),
            ]
    return "\n\n".join([*blocks, "\\end{document}\n"])


def _pages(paper: Paper, layout: Layout) -> Iterable[str]:
    for page in layout.pages:
        questions = (
            rf"\question{{{each.number}}}{{{each.worth}}} "
            f"{_lines(on_paper(paper[each.number - 1]))}\n\\room{{{each.height}}}"
            for each in page
        )
        yield "\n\n".join(questions) or "Space for your work."


def _lines(lines: Iterable[Line]) -> str:
    return "\n\n".join("".join(map(_piece, line.pieces)) for line in lines)


def _piece(piece: Piece) -> str:
    return _text(piece.text) if piece.latex is None else f"{' ' * piece.is_grid}${piece.latex}$"


def _text(words: str) -> str:
    """As typed: nothing in it is a command, and two hyphens do not become a dash."""
    return re.sub("-(?=-)", "-{}", words.translate(_ESCAPES))
