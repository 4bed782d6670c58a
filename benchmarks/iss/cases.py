"""Random small ISS puzzles, with a generator for each constraint type."""
import base64
import random
from collections.abc import Callable

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

# Rows, columns, lowest digit, highest digit, and whether the grid has houses.
Shape = tuple[int, int, int, int, bool]
SUDOKU: list[Shape] = [(4, 4, 1, 4, True), (4, 4, 1, 4, True), (4, 4, 0, 3, True), (3, 4, 1, 4, True),
                       (4, 2, 1, 4, True), (3, 3, 1, 5, True), (2, 3, 0, 5, True), (4, 4, 1, 6, True),
                       (6, 6, 1, 6, True), (4, 6, 1, 6, True), (3, 3, 1, 9, True), (2, 3, 1, 12, True)]
RAW: list[Shape] = [(2, 3, 1, 3, False), (2, 2, 0, 4, False), (3, 3, 1, 2, False), (2, 3, 1, 9, False)]
SQUARE = [shape for shape in SUDOKU if shape[0] == shape[1]] + [(9, 9, 1, 9, True)]
FULL: list[Shape] = [(4, 4, 1, 4, True), (4, 4, 0, 3, True), (3, 3, 1, 3, True), (5, 5, 1, 5, True)]
NINE: list[Shape] = [(3, 3, 1, 9, True), (2, 4, 1, 9, True), (3, 2, 1, 9, False), (4, 4, 1, 9, True)]


def in_base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def six_bits(bits: list[bool]) -> str:
    return "".join(ALPHABET[sum(bit << i for i, bit in enumerate(bits[at:at + 6]))] for at in range(0, len(bits), 6))


def joined(*parts: object) -> str:
    return "~".join(joined(*part) if isinstance(part, list) else str(part) for part in parts)


class Maker:
    """Makes the arguments of constraints for one grid."""

    def __init__(self, rng: random.Random, shape: Shape) -> None:
        self.rng = rng
        self.rows, self.columns, low, high, self.houses = shape
        self.digits = list(range(low, high + 1))
        self.grid = [f"R{r + 1}C{c + 1}" for r in range(self.rows) for c in range(self.columns)]
        self.pool = list(self.grid)
        self.header = f".Shape~{self.rows}x{self.columns}~{low}-{high}" + ("" if self.houses else "~Raw")

    def number(self, low: int, high: int) -> int:
        return self.rng.randint(low, max(low, high))

    def digit(self) -> int:
        return self.rng.choice(self.digits)

    def some_digits(self, most: int, separator: str = "_") -> str:
        return separator.join(str(self.digit()) for _ in range(self.number(1, most)))

    def cells(self, fewest: int, most: int) -> list[str]:
        return self.rng.sample(self.pool, min(len(self.pool), self.number(fewest, most)))

    def line(self, fewest: int, most: int) -> list[str]:
        """Cells that now and then close a loop."""
        cells = self.cells(fewest, most)
        return cells + cells[:1] if len(cells) > 2 and self.rng.random() < 0.15 else cells

    def with_total(self, cells: list[str]) -> str:
        return joined(sum(self.digit() for _ in cells), cells)

    def square(self) -> list[str]:
        at = self.number(0, self.rows - 2) * self.columns + self.number(0, self.columns - 2)
        return [self.grid[at + step] for step in (0, 1, self.columns, self.columns + 1)]

    def neighbours(self) -> str:
        return joined(self.rng.sample(self.square(), 3) if self.rng.random() < 0.3 else self.square()[:2])

    def house(self) -> str:
        return self.rng.choice([f"R{self.number(1, self.rows)}", f"C{self.number(1, self.columns)}"])

    def both_ends(self, low: int, high: int) -> str:
        first, last = self.rng.sample(range(low, high + 1), 2)
        return joined(self.house(), self.rng.choice([[first, ""], ["", last], [first, last]]))

    def little_killer(self) -> str:
        return joined(self.digit() + self.digit() + self.number(0, 3), self.rng.choice(self.grid))

    def pill_arrow(self) -> str:
        square = self.square()
        pill = [square[0], self.rng.choice(square[1:])]
        self.rng.shuffle(pill)
        return joined(2, pill, self.cells(2, 6))

    def weighted_sum(self) -> str:
        cells = self.line(1, 4)
        if self.rng.random() < 0.4:
            return self.with_total(cells)
        weights = [self.number(-3, 3) for _ in cells]
        return joined(f"{sum(w * self.digit() for w in weights)}_=_{'_'.join(map(str, weights))}", cells)

    def same_values(self) -> str:
        sets, size = self.rng.choice([(2, 1), (3, 1), (2, 2), (2, 2), (2, 3), (3, 2)])
        return joined(sets, self.cells(sets * size, sets * size))

    def segments(self, fewest: int) -> str:
        return "~-~".join(joined(self.line(1, 3)) for _ in range(self.number(fewest, 3)))

    def table(self, symmetric: bool) -> str:
        allowed = {(a, b): self.rng.random() < 0.7 for a in self.digits for b in self.digits}
        key = six_bits([allowed[(max(a, b), min(a, b)) if symmetric else (a, b)] for a, b in allowed])
        return joined(key, "_name", self.line(1, 3), *(["", self.cells(2, 3)] if self.rng.random() < 0.3 else []))

    def legacy_table(self, symmetric: bool) -> str:
        key, _, rest = self.table(symmetric).partition("~")
        return joined(key.translate(str.maketrans("-_", "_-")), rest)

    def regex(self) -> str:
        def atom() -> str:
            a, b = (self.rng.choice([d for d in self.digits if d < 10]) for _ in range(2))
            span = f"[{min(a, b)}-{max(a, b)}]"
            body = self.rng.choice([".", ".", f"{a}", f"[{a}{b}]", f"[^{a}]", f"({a}|{b}.)", span])
            return body + self.rng.choice(["", "", "*", "*", "+", "?", "{2}", "{1,}", "{0,2}"])
        return joined(in_base64("".join(atom() for _ in range(self.number(2, 4))).encode()), self.line(2, 4))

    def nfa(self) -> str:
        """Four states, of which the first one or two start. The last symbol is the break between segments."""
        symbols, starts, listed = len(self.digits) + 1, self.number(1, 2), self.rng.random() < 0.5
        bits = f"{not listed:02b}0001{symbols - 1:04b}{starts:02b}01{self.rng.getrandbits(starts):0{starts}b}"
        bits += "0101" if listed else ""
        for _ in range(4):
            moves = [s for s in range(symbols) if s == symbols - 1 or self.rng.random() < 0.8]
            if listed:
                moves += self.rng.choices(moves, k=2)
                bits += f"{len(moves):05b}"
                bits += "".join(f"{s:0{(symbols - 1).bit_length()}b}{self.number(0, 3):02b}" for s in moves)
            else:
                bits += f"{sum(1 << s for s in moves):0{symbols}b}" + "".join(f"{self.number(0, 3):02b}" for _ in moves)
        bits += "0" * (-len(bits) % 8)
        line = self.rng.choice(["", "", "", "", "-~"]) + self.segments(1)
        return joined(in_base64(int(bits, 2).to_bytes(len(bits) // 8, "big")), "_name", line)

    def jigsaw(self) -> str:
        marks = [i // max(self.rows, self.columns) for i in range(len(self.grid))]
        for _ in range(2):
            a, b = self.rng.sample(range(len(marks)), 2)
            marks[a], marks[b] = marks[b], marks[a]
        return "".join(map(str, marks))

    def replicate(self) -> str:
        fits = [r < self.rows - 1 and c < self.columns - 1 for r in range(self.rows) for c in range(self.columns)]
        template = self.rng.choice([".GreaterThan~R1C1~R1C2", ".Whisper~2~R1C2~R2C1", f".Quad~R1C1~{self.digit()}",
                                    f".Or.~R1C1_{self.digit()}.Thermo~R1C1~R2C2.End"])
        return six_bits([fit and self.rng.random() < 0.5 for fit in fits]) + template + ".End"

    def variables(self) -> str:
        count = self.number(2, self.columns + 2)
        return f"A~label~{count}.Var~B.Thermo~VB~VA1.Sum~{self.with_total(['VA2', self.rng.choice(self.grid)])}"

    def connected(self) -> str:
        size = self.rng.choice(["", "", f"~{self.number(1, 4)}"])
        group = self.rng.choice(["", "", "VA"])
        declaration = f".Var~A~~{self.rng.choice(['2x2', str(self.columns + 1)])}" if group else ""
        return f"{group}~{self.some_digits(3)}{size}{declaration}"

    def chaos_clue(self, arms: bool) -> str:
        cells = [f"CC{i + 1}" for i in self.rng.sample(range(len(self.grid)), self.number(3, 5))]
        if arms and self.rng.random() < 0.5:
            cells[2:2] = ["-", cells[0]]
        listed = [cells] if self.rng.random() < 0.5 else []
        return joined(self.rng.choice(self.grid), self.number(0, 1), *listed) + ".ChaosConstruction.NoBoxes"

    def layout(self) -> str:
        """Other regions than the usual boxes, for the types that depend on them."""
        if not self.houses or len(self.grid) > 36:
            return ""
        return self.rng.choice(["", "", ".NoBoxes", f".NoBoxes.Jigsaw~{self.jigsaw()}", f".Jigsaw~{self.jigsaw()}"])


Arguments = Callable[[Maker], str]

# The types that may stand inside Or.
NESTING: dict[str, Arguments] = {
    "Given": lambda m: joined([f"{cell}_{m.some_digits(3)}" for cell in m.cells(1, 2)]),
    **{name: lambda m: joined(m.line(1, 5)) for name in ("Thermo", "Between", "Palindrome", "Zipper", "Entropic")},
    **{name: lambda m: joined(m.line(1, 4)) for name in ("Renban", "CountingCircles")},
    "Arrow": lambda m: joined(m.line(1, 4)),
    **{name: lambda m: joined(m.line(2, 5)) for name in ("DoubleArrow", "ValueIndexing", "CountDistinct")},
    **{name: lambda m: joined(m.line(2, 5)) for name in ("RegionSumLine", "AllDifferent")},
    **{name: Maker.neighbours for name in ("WhiteDot", "BlackDot", "X", "V", "GreaterThan")},
    **{name: lambda m: joined(m.some_digits(3), m.line(1, 5)) for name in ("ContainAtLeast", "ContainExact")},
    **{name: lambda m: m.both_ends(m.digits[0], m.digits[-1]) for name in ("HiddenSkyscraper", "NumberedRoom")},
    "Whisper": lambda m: joined(m.number(0, 3), m.line(1, 4)) if m.rng.random() < 0.8 else joined(m.line(2, 3)),
    "Modular": lambda m: joined(m.number(1, 4), m.line(1, 5)),
    "Lockout": lambda m: joined(m.number(0, 3), m.line(2, 4)),
    "SumLine": lambda m: joined(m.number(1, 10), m.line(1, 5)) + m.rng.choice(["", "~LOOP"]),
    "PillArrow": Maker.pill_arrow,
    "Regex": Maker.regex,
    "NFA": Maker.nfa,
    "Pair": lambda m: m.table(False),
    "PairX": lambda m: m.table(True),
    "Cage": lambda m: m.with_total(m.line(1, 3)) if m.rng.random() < 0.9 else joined(0, m.cells(2, 3)),
    "Sum": Maker.weighted_sum,
    "RellikCage": lambda m: joined(m.number(0, 8), m.line(1, 3)),
    "EqualityCage": lambda m: joined(m.rng.choice([m.cells(2, 2), m.line(2, 4)])),
    "Lunchbox": lambda m: joined(m.number(0, 5), m.line(1, 4)),
    "LookAndSay": lambda m: joined("".join(f"{m.number(0, 2)}{m.digit() % 10}" for _ in range(m.number(1, 2))),
                                   m.cells(2, 4)),
    "Quad": lambda m: joined(m.square()[0], m.some_digits(4, "~")),
    "SameValues": Maker.same_values,
    "EqualSum": lambda m: m.segments(2),
    "Indexing": lambda m: joined(m.rng.choice("RC"), m.rng.sample(m.grid, m.number(1, 2))),
    "LittleKiller": Maker.little_killer,
    "Sandwich": lambda m: joined(m.number(0, 6), m.house()),
    "XSum": lambda m: m.both_ends(1, 10),
    "Skyscraper": lambda m: m.both_ends(1, 4),
    "FullRank": lambda m: m.both_ends(1, 4 * m.rows),
    "Replicate": Maker.replicate,
    "And": lambda m: f".Thermo~{joined(m.cells(2, 3))}.Or.V~{m.neighbours()}.Renban~{joined(m.cells(2, 3))}.End.End",
}

TOP_LEVEL: dict[str, Arguments] = {
    **{name: lambda m: "" for name in ("NoBoxes", "AntiKnight", "AntiKing", "AntiTaxicab", "AntiConsecutive",
                                       "GlobalEntropy", "GlobalMod", "DutchFlatmates", "Windoku", "DisjointSets",
                                       "RegionSameValues")},
    "Doppelganger": lambda m: m.rng.choice(["", f".Thermo~DGR1~DGC2~{m.rng.choice(m.grid)}"]),
    "ChaosConstruction": lambda m: ".NoBoxes" + m.rng.choice(["", f".AllDifferent~CC1~CC{m.number(2, 8)}"]),
    "StrictKropki": lambda m: f".WhiteDot~{m.neighbours()}.And.BlackDot~{m.neighbours()}.End",
    "StrictXV": lambda m: f".{m.rng.choice('XV')}~{m.neighbours()}",
    "Diagonal": lambda m: m.rng.choice(["1", "-1"]),
    "Jigsaw": lambda m: m.jigsaw() + m.rng.choice(["", ".NoBoxes"]),
    "RegionSize": lambda m: m.rng.choice(["4", "6"]),
    "FullRankTies": lambda m: m.rng.choice(["none", "only-unclued", "any"]) +
    m.rng.choice(["", f".FullRank~{m.both_ends(1, 4 * m.rows)}"]),
    "Binary": lambda m: m.legacy_table(False),
    "BinaryX": lambda m: m.legacy_table(True),
    "SearchPriority": lambda m: joined(5, m.cells(1, 3)),
    "Container": lambda m: f".AntiKing.Thermo~{joined(m.cells(2, 3))}.End",
    "Var": Maker.variables,
    "ConnectedValues": Maker.connected,
    "ChaosArrow": lambda m: m.chaos_clue(True),
    "ChaosCount": lambda m: m.chaos_clue(False),
}

SHAPES: dict[str, list[Shape]] = {
    **dict.fromkeys(("Entropic", "GlobalEntropy", "DutchFlatmates"), NINE),
    **dict.fromkeys(("Diagonal", "Windoku", "DisjointSets"), SQUARE),
    **dict.fromkeys(("FullRank", "FullRankTies"), FULL),
    **dict.fromkeys(("ChaosConstruction", "ChaosArrow", "ChaosCount"), FULL[:3] + [(3, 4, 1, 4, True)]),
    **dict.fromkeys(("Indexing", "LittleKiller", "Sandwich", "XSum", "Skyscraper", "HiddenSkyscraper", "NumberedRoom",
                     "Jigsaw", "RegionSize", "RegionSameValues", "AntiKnight", "AntiKing"), SUDOKU),
    "GlobalMod": NINE + [(3, 3, 0, 8, True)],
    "Doppelganger": [(4, 4, 0, 4, True), (3, 3, 0, 3, True), (6, 6, 0, 6, True)],
}

USE_REGIONS = {"RegionSumLine", "Windoku", "DisjointSets", "RegionSameValues", "Doppelganger"}
TYPES = NESTING | TOP_LEVEL


def make_case(rng: random.Random, name: str, inside_or: bool) -> str:
    maker = Maker(rng, rng.choice(SHAPES.get(name, SUDOKU + RAW)))
    if name in NESTING and rng.random() < 0.15:
        maker.header += ".Var~E"
        maker.pool.append("VE")

    def constraint() -> str:
        arguments = TYPES[name](maker)
        return f".{name}{'' if arguments[:1] in ('', '.') else '~'}{arguments}"

    text = maker.header + (maker.layout() if name in USE_REGIONS else "")
    if not inside_or:
        return text + constraint()
    other = constraint() if rng.random() < 0.5 else f".~{rng.choice(maker.grid)}_{maker.digit()}"
    return f"{text}.Or{constraint()}{other}.End"
