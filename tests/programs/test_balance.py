"""The balance of the roster, and the worth of managing heat."""

import re

import pytest

from support.checks import has
from support.files import DOCS, read
from support.missions import sim

pytestmark = pytest.mark.full


def shares(table):
    """The percentage at the end of each row that has one."""
    return [int(share) for share in re.findall(r"(?<!\S)(\d+)%$", table.out, re.MULTILINE)]


def check_roster(table):
    assert len(shares(table)) == 8
    assert all(30 <= share <= 70 for share in shares(table)), table.out


def missing_from_the_manual(table):
    manual = read(DOCS / "balance.md").split("\n")
    return [line for line in table.lines if line not in manual]


def test_no_mech_wins_less_than_30_or_more_than_70_percent(fast_podbay):
    table = fast_podbay("duels", "roster")
    assert "duels=560" in table.lines
    check_roster(table)
    assert missing_from_the_manual(table) == []


def test_managing_heat_wins_at_least_60_percent(fast_podbay):
    table = fast_podbay("duels", "heat")
    has("^all +200 ", table.out)
    assert 60 <= shares(table)[-1] <= 100
    assert missing_from_the_manual(table) == []


@pytest.mark.parametrize("skill", [1, 2, 3])
def test_duels_last_30_to_90_seconds_at_every_skill(fast_podbay, skill):
    table = fast_podbay("duels", "roster", "--skill", skill, "--duels", 4)
    assert 30 <= int(has(r"^median_s=(\d+)$", table.out)[1]) <= 90


@pytest.mark.parametrize("skill", [2, 3])
def test_a_higher_skill_usually_kills_first(fast_podbay, skill):
    def first_to_die(seed):
        script = f"seed {seed}\npilot high loki bot={skill}\npilot low loki bot={skill - 1}\n"
        script += "wait 2\nprint high.deaths low.deaths\n" * 70
        return has(r"^(high|low)\.deaths=1", sim(fast_podbay, script).out)[1]

    assert [first_to_die(seed) for seed in range(1, 41)].count("low") >= 26


def test_the_duels_are_the_same_in_every_build(podbay, fast_podbay):
    table = fast_podbay("duels", "heat", "--duels", 4)
    assert shares(table)
    assert podbay("duels", "heat", "--duels", 4).out == table.out


@pytest.mark.long
def test_other_seeds_skills_and_maps(fast_podbay):
    for option in ("--seed", 1000), ("--skill", 2), ("--map", "basin"):
        check_roster(fast_podbay("duels", "roster", "--duels", 100, *option))
    assert 60 <= shares(fast_podbay("duels", "heat", "--duels", 2000, "--seed", 1000))[-1] <= 100
