"""Python's error messages, and what they mean. Each pattern fits every supported version."""

from typing import NamedTuple

from fromscratch.course.judge.diagnosis._expression_slips import CARET


class Message(NamedTuple):
    """`words` may hold {code}, the piece that failed, and {0}, {1} for the pattern's groups."""

    name: str
    pattern: str
    words: str


_OPERAND = r"unsupported operand type\(s\) for"
_NUMBER = "(?:int|float|Fraction)"
_FUNCTION = "(?:builtin_function_or_method|function|method|type|Function)"

# The message alone proves the cause.
CLEAR = [
    Message("caret", rf"{_OPERAND} \^", CARET),
    Message(
        "vector-of-list",
        r"Vector takes its entries one by one, not in an? (?:list|generator|tuple|map|Vector)",
        "`Vector(...)` takes separate numbers. To make one from a list, write `Vector.of(...)`.",
    ),
    Message(
        "vector-of-numbers",
        r"Vector\.of\(\) takes 2 positional",
        "`Vector.of` takes one list. For separate numbers, write `Vector(1, 2)`.",
    ),
    Message(
        "square-brackets",
        rf"'{_FUNCTION}' object is not subscriptable",
        "{code} puts square brackets after a function. A call needs round ones.",
    ),
    Message(
        "not-called",
        rf"(?:operand|not supported between).*'{_FUNCTION}'|'{_FUNCTION}' object is not",
        "{code} uses a function as if it were its result. Call it, with parentheses.",
    ),
    Message(
        "range-of-values",
        r"'(Vector|Matrix|list|tuple|numpy.ndarray)' object cannot be interpreted as an integer",
        "{code} needs a count, and gets a whole {0}. `len(...)` counts its entries.",
    ),
    Message(
        "list-arithmetic",
        rf"{_OPERAND}.*'list'|can't multiply sequence|can only concatenate list|unary -: 'list'",
        "{code} does arithmetic on a plain sequence, such as a list, which does not work "
        "entry by entry. Loop over its entries, or use a Vector if the exercise allows one.",
    ),
    Message(
        "list-position-pair",
        r"list indices must be integers or slices, not tuple",
        "only a Matrix takes `[i, j]`. For a list of lists, write `[i][j]`.",
    ),
    Message(
        "one-number-only",
        r"(?:must be real number,|argument must be .*) not '?(?:Vector|Matrix|list)",
        "{code} works on one number, and gets several. Combine them first, or use it on each.",
    ),
    Message(
        "not-an-exception",
        r"exceptions must derive from BaseException",
        '`raise` needs an exception around the text, as in `raise ValueError("...")`.',
    ),
    Message(
        "text-and-number",
        r"can only concatenate str",
        '`+` cannot join text and a number. Use an f-string, as in `f"position {{i}}"`.',
    ),
    Message(
        "not-json",
        r"Object of type (\w+) is not JSON serializable",
        "JSON holds only numbers, text, lists and dicts. Turn the {0} into those, as with `list`.",
    ),
    Message(
        "read-only-file",
        r"UnsupportedOperation: not writable",
        'the file is open for reading. To write it, use `open(path, "w")`.',
    ),
    Message(
        "path-for-file",
        r"'str' object has no attribute '(?:write|read)",
        "a path is only a name. Open the file first, with `open(path)` or `Path(path)`.",
    ),
    Message(
        "tuple-is-fixed",
        r"'tuple' object does not support item assignment",
        "a tuple cannot be changed. Use a list.",
    ),
    Message(
        "no-self-parameter",
        r"\w+\.(\w+)\(\) takes 0 positional arguments but 1 was given",
        "a method gets the object as its first argument, so `{0}` needs the parameter `self`.",
    ),
    Message(
        "missing-argument",
        r"(\w+)\(\) missing \d+ required \S+ arguments?: (.*)",
        "{code} leaves out {1}, which `{0}` needs.",
    ),
    Message(
        "extra-argument",
        r"(\w+)\(\) takes .*(?:but \d+ \w+|\(\d+) given",
        "{code} gives `{0}` the wrong number of arguments.",
    ),
    Message(
        "unknown-keyword",
        r"(\w+)\(\) got an unexpected keyword argument '(\w+)'",
        "`{0}` has no parameter called `{1}`.",
    ),
    Message(
        "own-class",
        r"'(My\w+)' object (?:is not iterable|is not subscriptable|does not support item)",
        "{code} treats a {0} as a list, and it is not one. Use the list that it keeps inside.",
    ),
    Message(
        "class-for-object",
        r"got estimator class",
        "a class stands where an object is needed. Make one, with parentheses after its name.",
    ),
    Message(
        "not-fitted",
        r"NotFittedError",
        "{code} comes before `fit`, or is called on another object than the fitted one.",
    ),
    Message(
        "recursion",
        r"RecursionError",
        "{code} leads back to the function or operator that you are defining, again and again. "
        "No case ends these calls.",
    ),
]

# The message says what went wrong here, but a repair may find the slip behind it.
VAGUE = [
    Message(
        "none",
        r"'NoneType'",
        "{code} meets None. A function without `return` gives None, and so do `sort`, `append` "
        "and `shuffle`.",
    ),
    Message(
        "loop-over-number",
        rf"'{_NUMBER}' object is not iterable|cannot unpack non-iterable {_NUMBER}",
        "{code} needs several values, and gets a single number. "
        "To count up to a number, loop over `range(...)`.",
    ),
    Message(
        "entry-of-number",
        rf"'{_NUMBER}' (?:object (?:is not subscriptable|does not support item)|has no len)",
        "{code} treats a single number as if it had entries.",
    ),
    Message(
        "float-position",
        r"indices must be integers|a position is a whole number|'float' object cannot be interp",
        "{code} needs a whole number as a position or a count, and gets something else.",
    ),
    Message(
        "not-a-list",
        r"'(zip|map|generator|reversed|range|set)' (?:object (?:is not|does not)|has no len)",
        "{code} treats a {0} object as a list. Make it one first, with `list(...)`.",
    ),
    Message(
        "unpacking",
        r"values to unpack",
        "the number of names in {code} is not the number of values that they receive.",
    ),
    Message(
        "compared-vectors",
        r"not supported between instances of .*'(Vector|Matrix)'",
        "{code} compares a whole {0}, which has no order. Compare single numbers: each entry, "
        "or the norm.",
    ),
    Message(
        "negative-root",
        r"math domain error|expected a (?:nonnegative|positive) input|is not a real number",
        "{code} gets a number that it has no real result for, such as a negative one under a root.",
    ),
    Message(
        "matrix-for-vector",
        r"must be a Vector, not a Matrix",
        "{code} hands a whole Matrix to a function that works on one column at a time.",
    ),
    Message(
        "wrong-argument",
        r"must be an? (Vector|Matrix), (?:but its type is|not an?) (\w+)",
        "{code} needs a {0}, and what you give it has the type {1}.",
    ),
    Message(
        "nested-entries",
        r"entries must be .* holds",
        "{code} needs one number for each entry, and gets something else. "
        "To join two Vectors, use `concat`.",
    ),
    Message(
        "flat-rows",
        r"each (?:row|column) of a Matrix is a list",
        "{code} gets single numbers where it needs rows. Build one list for each row.",
    ),
    Message(
        "operands",
        rf"{_OPERAND} (\S+).* '(\w+)' and '(\w+)'",
        "in {code}, one side has the type {1} and the other {2}, which do not go together.",
    ),
    Message(
        "empty",
        r"(?:arg is an empty sequence|iterable argument is empty)",
        "for this input, {code} has nothing to choose from.",
    ),
    Message(
        "not-in-list",
        r"not in (?:the )?list",
        "{code} counts on finding that very value, and for this input it is not there.",
    ),
    Message("overflow", r"OverflowError", "{code} gives a number too large for a float."),
    Message("no-key", r"KeyError: (.*)", "{code} asks for the key {0}, which was never stored."),
    Message("past-the-end", r"IndexError", "{code} asks for a position that does not exist."),
    Message(
        "shapes",
        r"ShapeError|could not be broadcast|mismatch in its core dimension",
        "the sizes in {code} do not fit together. Print the length or the shape of each part.",
    ),
]

# The types, the attributes that beginners expect of them, and what to do.
MISSING_ATTRIBUTES = [
    (
        "Vector Matrix",
        "append extend insert add push",
        "Collect the values in a list, and turn that into a Vector or a Matrix at the end.",
    ),
    ("Vector Matrix list", "len length size", "Write `len(...)`."),
    ("Vector list", "sum min max abs", "It is a function: write `{}(...)`."),
    ("Vector", "sort sorted", "`sorted(...)` gives a new list, in order."),
    (
        "Vector list",
        "mean std var variance median",
        "That is NumPy's style: here it is a function.",
    ),
    ("Vector Matrix", "dot matmul multiply", "The product is written `@`."),
    ("Vector list", "shape", "Its length is `len(...)`."),
    ("Vector", "T transpose", "A Vector needs no transpose: `v @ w` is the dot product."),
    ("Vector Matrix", "tolist to_list values data", "Write `list(...)`."),
    ("Matrix", "transpose t", "The transpose is `.T`."),
    (
        "Matrix",
        "rows row cols columns col elements",
        "A row is `A[i]`, a column `A.column(j)`, and the size `A.shape`.",
    ),
    ("Matrix", "mean std sum min max", "For one value a column, use `.reduce_columns(f)`."),
    ("list", "add push", "A list grows with `append`."),
    ("math", "abs sum min max round", "It is built in: write `{}(...)`."),
    ("math", "square sqr power", "A power is written `x ** 2`."),
    ("math", "mean average", "Divide the `sum` by the `len`."),
]
