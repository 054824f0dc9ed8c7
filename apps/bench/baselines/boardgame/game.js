// A day of a werewolf game: hidden roles, a secret ballot, and a host who moves the phases on.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const HOST = "0";

const skip = {
  client: false,
  move: ({ playerID, events }) => (playerID === HOST ? void events.endPhase() : INVALID_MOVE),
};

const vote = {
  client: false,
  redact: true,
  ignoreStaleStateID: true,
  move({ G, playerID }, target) {
    if (!G.in.includes(playerID) || !G.in.includes(target) || target === playerID) return INVALID_MOVE;
    G.ballots[playerID] = target;
  },
};

function count({ G }) {
  const targets = Object.values(G.ballots);
  const votesFor = (seat) => targets.filter((target) => target === seat).length;
  const out = G.in.reduce((most, seat) => (votesFor(seat) > votesFor(most) ? seat : most));
  G.in = G.in.filter((seat) => seat !== out);
  G.ballots = {};
}

const phase = (next, more) => ({ next, moves: { skip }, turn: { activePlayers: ActivePlayers.ALL }, ...more });

module.exports = (name) => ({
  name,
  deltaState: name === "patches",
  disableUndo: true,

  setup({ ctx, random }) {
    const wolves = Math.ceil(ctx.numPlayers / 5);
    const roles = random.Shuffle(ctx.playOrder.map((_seat, index) => (index < wolves ? "wolf" : "villager")));
    return { roles: { ...roles }, in: [...ctx.playOrder], ballots: {} };
  },

  // A seat knows its own role and ballot, and the wolves know each other.
  playerView({ G, playerID }) {
    const known = ([seat, role]) => seat === playerID || (role === "wolf" && G.roles[playerID] === "wolf");
    return { roles: Object.fromEntries(Object.entries(G.roles).filter(known)), in: G.in, ballot: G.ballots[playerID] };
  },

  phases: {
    meeting: phase("vote", { start: true }),
    vote: phase("result", { moves: { vote }, endIf: ({ G }) => G.in.every((seat) => seat in G.ballots), onEnd: count }),
    result: phase("work"),
    work: phase("morning"),
    morning: phase("meeting"),
  },
});
