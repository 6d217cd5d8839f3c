"""`podbay league`."""

import csv
import json
import shutil
from pathlib import Path

from support.checks import has, lacks
from support.files import ROOT, read, write

STORED = ROOT / "tests/data/stored"


def write_sheet(name, scores, date="2027-01-10 20:00", teams=None, extras=None, **facts):
    """As the first release wrote them, unless `facts` add to it."""
    totals = {}
    pilots = []
    for rank, (callsign, score) in enumerate(scores.items(), 1):
        team = (teams or {}).get(callsign, 0)
        totals[team] = totals.get(team, 0) + score
        pilots.append({"rank": rank, "callsign": callsign, "bot": False, "team": team,
                       "score": score, "kills": 2, "deaths": 1, "scores": [0, score],
                       **(extras or {}).get(callsign, {})})
    ranked = sorted(totals.items(), key=lambda item: -item[1]) if teams else []
    return write(f"results/{name}.json", json.dumps({
        "format": "podbay-score-sheet", "version": 1, "date": date, "game": "mech",
        "final_hash": name, "teams": [{"team": team, "score": score} for team, score in ranked],
        "pilots": pilots, "log": [{"text": '"]}['}], **facts}))


def table(podbay, *options, game="mech", columns=("rating", "missions", "wins")):
    league = json.loads(podbay("league", "results", "--json", *options).out)
    return [(row["callsign"], *(row[column] for column in columns))
            for row in league["games"][game]["standings"]]


def test_the_rating_is_elos(podbay):
    write_sheet("b", {"Ärger": 20, "Bo": 10}, date="2027-01-10 20:00")
    assert table(podbay) == [("Ärger", 1516, 1, 1), ("Bo", 1484, 1, 0)]
    write_sheet("a", {"Bo": 30, "ÄRGER": 5}, date="2027-01-11 20:00")
    gain = 32 * (1 - 1 / (1 + 10 ** (32 / 400)))
    assert table(podbay) == [("Bo", round(1484 + gain), 2, 1), ("ÄRGER", round(1516 - gain), 2, 1)]
    assert table(podbay, columns=("kills", "deaths", "score", "best_score"))[0] == (
        "Bo", 4, 2, 40, 30)
    assert table(podbay, "--from", "2027-01-11") == [("Bo", 1516, 1, 1), ("ÄRGER", 1484, 1, 0)]
    assert table(podbay, "--to", "2027-01-10")[0] == ("Ärger", 1516, 1, 1)
    has(r"^Mech combat: 2 missions\nRank +Rating.*Callsign\n +1 +1501 +2 +1 .* Bo$",
        podbay("league", "results").out)


def test_teams_win_together_and_a_draw_moves_no_equals(podbay):
    write_sheet("teams", {"a": 50, "c": 40, "d": 30, "b": 0}, teams=dict(a=1, b=1, c=2, d=2))
    write_sheet("draw", {"e": 5, "f": 5})
    write_sheet("together", {"g": 9, "h": 1}, teams=dict(g=1, h=1), outcome="won", winner=None,
                winning_team=1)
    write_sheet("race", {"b": 9, "c": 9}, game="vtv", winner="b", winning_team=None)
    assert table(podbay, columns=("rank", "rating", "wins")) == [
        ("c", 1, 1511, 1), ("d", 1, 1511, 1), ("g", 3, 1500, 1), ("h", 3, 1500, 1),
        ("e", 3, 1500, 0), ("f", 3, 1500, 0), ("a", 7, 1489, 0), ("b", 7, 1489, 0)]
    assert table(podbay, "--game", "vtv", game="vtv") == [("b", 1516, 1, 1), ("c", 1484, 1, 0)]
    lacks("Mech", podbay("league", "results", "--game", "vtv").out)


def test_what_is_left_out_is_told(podbay):
    first = write_sheet("host", {"Bot": 9, "a": 2, "Red": 1},
                        extras={"Bot": {"bot": True}, "Red": {"guest": True}})
    shutil.copy(first, "results/pod.json")
    write_sheet("broken-off", {"a": 1}, finished=False)
    write_sheet("newer", {"a": 1}, version=2)
    write("results/cut.json", read(first)[:-30])
    write("results/other.json", "[1]")
    write("results/empty.json", "")
    Path("results/folder.json").mkdir()
    result = podbay("league", "results")
    assert table(podbay) == [("a", 1500, 1, 0)]
    has("^Left out: 1 unfinished mission. Left out: 1 further sheet of the same", result.out)
    for name, cause in [("cut", "cut short"), ("newer", "version 2"), ("other", "no score sheet"),
                        ("empty", "not JSON"), ("folder", "no ordinary file")]:
        has(f"results/{name}.json is left out: .*{cause}", result.err)


def test_old_sheets_count_however_they_were_saved(podbay):
    for game, encoding in ("mech", "utf-16"), ("vtv", "utf-8-sig"):
        sheet = json.loads(read(STORED / f"sheet-{game}.json"))
        for pilot in sheet["pilots"]:
            pilot["bot"] = False
        text = json.dumps(sheet, indent=2, sort_keys=True).replace("\n", "\r\n")
        write(f"results/{game}.JSON", text.encode(encoding))
        rows = table(podbay, game=game, columns=("score", "wins"))
        assert sorted(row[:2] for row in rows) == sorted(
            (pilot["callsign"], pilot["score"]) for pilot in sheet["pilots"])
        winners = [sheet["pilots"][0]] if game == "vtv" else [
            pilot for pilot in sheet["pilots"] if pilot["team"] == sheet["teams"][0]["team"]]
        assert [row[0] for row in rows if row[2]] == [pilot["callsign"] for pilot in winners]


def test_callsigns_stay_text(podbay):
    names = ["=1+2", "+1", "-1", "@a", " =1", "＝1", "007", '<img src=x>"', "a;=1,b", "Хана"]
    write_sheet("one", {name: 20 - 3 * place for place, name in enumerate(names)})
    assert podbay("league", "results", "--csv", "a.csv", "--html", "a.html").out == ""
    with open("a.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["callsign"] for row in rows] == [f"'{name}" for name in names[:-2]] + names[-2:]
    assert rows[-1]["score"] == "-7"
    lacks("<img", read("a.html"))
    has("&#60;img src=x&#62;", read("a.html"))


def test_wrong_usage(podbay):
    sheet = write_sheet("one", {"a": 1})
    page = write("results/one.html", "the sheet")
    podbay.refuses(1, "nowhere is not a folder", "league", "nowhere")
    podbay.refuses(2, "a day is written as 2027-01-31, not '1/2/27'",
                   "league", "results", "--from", "1/2/27")
    podbay.refuses(2, "is after the last", "league", ".", "--from=2027-02-01", "--to=2027-01-01")
    podbay.refuses(1, "belongs to a mission", "league", "results", "--html", page)
    podbay.refuses(1, "belongs to a mission", "league", "results", "--csv", sheet)
    assert podbay("league", ".").out == "No one has finished a mission.\n"
