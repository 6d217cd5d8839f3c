"""The balance of the roster, and the worth of managing heat, of skill and of thought."""

import re

import pytest

from support.checks import has
from support.files import DOCS, read
from support.missions import MECHS

pytestmark = pytest.mark.full


def shares(table):
    """The percentage at the end of each row that has one."""
    return [int(share) for share in re.findall(r"(?<!\S)(\d+)%$", table.out, re.MULTILINE)]


def cells(table):
    return [int(share) for share in re.findall(r"(\d+)%", table.out)]


def check_roster(table, least=35, most=65):
    assert len(shares(table)) == 8
    assert all(least <= share <= most for share in shares(table)), table.out


def check_heat(table):
    assert len(shares(table)) == 9
    assert min(shares(table)) >= 60, table.out


def check_lazy(table):
    assert len(cells(table)) == 9 * 4 - 2  # Two mechs cannot circle.
    for row in table.lines[1:10]:
        stand, back, circle, _ = (cell.rstrip("%") for cell in row.split()[1:])
        assert all(cell == "-" or int(cell) >= 75 for cell in (stand, back, circle)), table.out
    assert shares(table)[-1] >= 75, table.out


def missing_from_the_manual(table):
    manual = read(DOCS / "balance.md").split("\n")
    return [line for line in table.lines if line not in manual]


def test_no_mech_wins_less_than_35_or_more_than_65_percent(fast_podbay):
    table = fast_podbay("duels", "roster", "--duels", 40)
    assert "duels=1120" in table.lines
    check_roster(table)
    assert missing_from_the_manual(table) == []


def test_managing_heat_wins_at_least_60_percent_in_each_mech(fast_podbay):
    table = fast_podbay("duels", "heat", "--duels", 800)
    check_heat(table)
    assert missing_from_the_manual(table) == []


def test_a_lazy_pilot_with_perfect_aim_loses_three_duels_in_four(fast_podbay):
    table = fast_podbay("duels", "lazy")
    check_lazy(table)
    assert missing_from_the_manual(table) == []


@pytest.mark.parametrize("zone", ["head", "center_torso", "pelvis"])
def test_no_zone_that_kills_is_a_lazy_way_to_win(fast_podbay, zone):
    table = fast_podbay("duels", "lazy", "--aim", zone)
    stand, back, circle, charge = cells(table)[-4:]
    assert min(stand, back, circle) >= 75, table.out
    assert f"| `{zone}` | {stand}% | {back}% | {circle}% | {charge}% |" in read(DOCS / "balance.md")


def test_an_unknown_zone_to_aim_at_is_named(podbay):
    podbay.refuses(1, "did you mean 'head'", "duels", "lazy", "--aim", "haed")


def test_each_skill_beats_the_one_below(fast_podbay):
    table = fast_podbay("duels", "skill")
    assert len(cells(table)) == 18 and min(cells(table)) >= 70, table.out
    assert missing_from_the_manual(table) == []


def test_maps_play_at_their_own_range_and_knockdowns_are_rare(fast_podbay):
    table = fast_podbay("duels", "maps", "--duels", 64)
    maps = {name: tuple(map(int, rest)) for name, *rest in map(str.split, table.lines[1:10])}
    assert maps["glacier"][0] >= 2 * maps["gorge"][0]
    assert all(2 * knockdowns <= deaths for _, deaths, knockdowns in maps.values()), table.out
    assert missing_from_the_manual(table) == []


def test_the_manual_has_each_mech_s_data_sheet(fast_podbay):
    sheets = fast_podbay("list", "specs", "--game", "mech").out
    assert all(f"{mech}: " in sheets for mech in MECHS)
    assert sheets.strip() in read(DOCS / "data-sheets.md")


@pytest.mark.parametrize("skill", [1, 2, 3])
def test_duels_last_30_to_90_seconds_at_every_skill(fast_podbay, skill):
    table = fast_podbay("duels", "roster", "--skill", skill, "--duels", 4)
    assert 30 <= int(has(r"^median_s=(\d+)$", table.out)[1]) <= 90


def test_the_duels_are_the_same_in_every_build(podbay, fast_podbay):
    table = fast_podbay("duels", "heat", "--duels", 4)
    assert shares(table)
    assert podbay("duels", "heat", "--duels", 4).out == table.out


@pytest.mark.long
def test_other_seeds_skills_and_maps(fast_podbay):
    check_roster(fast_podbay("duels", "roster", "--duels", 100, "--seed", 1000))
    for option in ("--skill", 2), ("--map", "basin"):
        check_roster(fast_podbay("duels", "roster", "--duels", 100, *option), least=30, most=70)
    check_heat(fast_podbay("duels", "heat", "--duels", 2000, "--seed", 1000))
    check_lazy(fast_podbay("duels", "lazy", "--duels", 100, "--seed", 1000))
