// From the page's link to a command line. Each value is one word of it, and only these can be given.
const OF_A_MISSION = ["mission", "map", "game", "rules", "teams", "bots", "skill", "time", "light", "difficulty"];
const OF_A_PILOT = ["vehicle", "role", "mode", "experience"];
const OF_ANY = ["callsign", "detail", "seed", "print"];
const LONGEST = 200;

export function readLink() {
  const query = new URLSearchParams(location.search);
  const flags = (names) => names.filter((name) => query.get(name))
    .map((name) => `--${name}=${query.get(name).slice(0, LONGEST)}`);
  return {
    mission: flags(OF_A_MISSION),
    pilot: flags(OF_A_PILOT),
    team: flags(["team"]),
    any: flags(OF_ANY),
    hasCallsign: Boolean(query.get("callsign")),
    watches: query.has("watch"),
  };
}

export function commandAlone(link) {
  const chosen = [...link.mission, ...link.pilot];
  return [chosen.length ? "play" : "menu", ...chosen, ...link.any];
}

// `way` is "join" or "watch".
export function commandInBay(link, way) {
  const own = way === "join" ? [...link.pilot, ...link.team] : [];
  return [way, "host", ...own, ...link.any.filter((flag) => !flag.startsWith("--seed="))];
}
