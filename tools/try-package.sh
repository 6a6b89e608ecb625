#!/usr/bin/env bash
# Installs the package in an empty project, as a user would, and tries it.
# With no argument it packs this checkout. An argument is what to install instead, such as git+file:///path/to/clone.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
project=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$project"' EXIT

if [ $# = 0 ]; then
  (cd "$checkout" && npm pack --silent --pack-destination "$project" >/dev/null)
  set -- "$project"/*.tgz
fi
cd "$project"
echo '{ "private": true, "type": "module" }' >package.json
npm install --no-audit --no-fund "$1"
x16=node_modules/.bin/x16

$x16 test
cp node_modules/asteroid-x16/examples/suite/adding.s .
$x16 test adding.s
sed 's/expect_a 0/expect_a 1/' adding.s >wrong.s
status=0
$x16 test wrong.s >/dev/null || status=$?
[ $status = 1 ]

cat >library.ts <<'END'
import { assemble, X16 } from 'asteroid-x16';
import { assembleFiles } from 'asteroid-x16/node';
const x16 = new X16();
x16.load(assemble('double: asl\nrts'));
if (x16.call('double', { a: 21 }).a !== 42) throw new Error('the call went wrong');
x16.start(assembleFiles(['adding.s']));
x16.runUntil(() => x16.output.includes('1..1'));
END
"$checkout/node_modules/.bin/tsc" --noEmit --strict --module nodenext library.ts
node --input-type=module <library.ts

mkfifo address
$x16 play --port 0 --no-open >address &
server=$!
read -r url <address
node --input-type=module - "$url" <<'END'
import { readFileSync } from 'node:fs';
const get = (path) => fetch(new URL(path, process.argv[2]));
const game = 'roms/asteroid/ASTEROID.PRG';
if (!(await (await get('')).text()).includes('<canvas')) throw new Error('x16 play does not serve the page');
const served = Buffer.from(await (await get(game)).arrayBuffer());
if (!served.equals(readFileSync(`node_modules/asteroid-x16/${game}`))) throw new Error('x16 play does not serve the game');
END
echo 'The installed package works.'
