"""What a student earns in a Moodle bank without any work: python benchmarks/guessing.py quiz.xml"""

import re
import sys
from collections import defaultdict
from xml.etree import ElementTree


def blind_shares(questions: list[str]) -> tuple[float, float]:
    """The mean share for zeros in all the boxes, and for those with the best fixed menu choices."""
    zeros, choices = 0.0, defaultdict[int, dict[str, float]](lambda: defaultdict(float))
    for text in questions:
        fields = re.findall(r"\{(\d+):(NUMERICAL|MULTICHOICE):[^=]*=([^:~}]*)", text)
        total = sum(int(weight) for weight, _, _ in fields)
        for place, (weight, kind, right) in enumerate(fields):
            if kind == "MULTICHOICE":
                choices[place][right] += int(weight) / total
            elif float(right) == 0:
                zeros += int(weight) / total
    menus = sum(max(shares.values()) for shares in choices.values())
    return zeros / len(questions), (zeros + menus) / len(questions)


def main(path: str) -> None:
    """Print a row for each category."""
    categories = defaultdict[str, list[str]](list)
    for question in ElementTree.parse(path).findall("question[@type='cloze']"):
        name = question.findtext("name/text", "").rpartition(", paper")[0]
        categories[name].append(question.findtext("questiontext/text", ""))
    print("| Question | Zeros | Zeros and a guess |\n|---|--:|--:|")
    for name, questions in categories.items():
        zeros, with_menus = blind_shares(questions)
        print(f"| {name} | {zeros:.0%} | {with_menus:.0%} |")


if __name__ == "__main__":
    main(sys.argv[1])
