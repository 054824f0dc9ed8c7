// node driver.js GAME ADDRESS: boardgame.io's own clients. Reads an order a line, and answers when it is done.
const { createInterface } = require("node:readline");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const [name, address] = process.argv.slice(2);
const game = require("./game.js")(name);
const traffic = { frames: 0, bytes: 0 };
let clients = [];
let matches = 0;
let onNews = () => {};

const until = (ready) => new Promise((resolve) => (onNews = () => ready() && resolve())());

function seat(numPlayers, index) {
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const multiplayer = SocketIO({ server: `http://${address}`, socketOpts });
  const client = Client({ game, numPlayers, multiplayer, matchID: `m${matches}`, playerID: `${index}`, debug: false });
  client.start();
  client.subscribe(() => onNews());
  client.transport.socket.io.engine.on("data", (data) => {
    traffic.frames += 1;
    traffic.bytes += 1 + Buffer.byteLength(data); // Engine.IO puts the packet's type in front.
  });
  return client;
}

const orders = {
  async deal({ seats }) {
    for (const client of clients) client.stop();
    clients = [];
    matches += 1;
    for (let index = 0; index < seats; index++) {
      clients.push(seat(seats, index));
      await until(() => clients[index].getState());
    }
    await until(() => clients.every((client) => client.matchData.every((player) => player.isConnected)));
  },

  // Seats count from 1, and the first one hosts.
  async perform({ seat, act, values, phase }) {
    const mover = clients[Math.max(0, seat - 1)];
    const before = mover.store.getState()._stateID;
    mover.moves[act](...(values.target ? [`${values.target - 1}`] : []));
    await until(() => clients.every((client) => client.store.getState()._stateID > before));
    if (phase && mover.store.getState().ctx.phase !== phase) throw new Error(`${act} did not lead to ${phase}`);
  },

  look: () => ({ views: clients.map((client) => client.store.getState().G) }),
};

async function main() {
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    console.log(JSON.stringify({ ...(await orders[request.order](request)), ...traffic }));
  }
  process.exit();
}

main();
