// node server.js GAME: serves on a free port of loopback, with matches kept in memory.
const { Server } = require("boardgame.io/server");
const game = require("./game.js")(process.argv[2]);

// Left set, this would move the matches to files.
delete process.env.FLATFILE_DIR;

Server({ games: [game], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`127.0.0.1:${appServer.address().port}`));
