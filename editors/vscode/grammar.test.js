const assert = require("node:assert");
const fs = require("node:fs");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const wasm = fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const file = `${__dirname}/hrn.tmLanguage.json`;
const grammar = new textmate.Registry({
  onigLib: oniguruma.loadWASM(wasm).then(() => oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(fs.readFileSync(file, "utf8"), file),
}).loadGrammar("source.hrn");

/**
 * The parts of a line whose innermost scope matches, with a space between each.
 * @param {string} line
 * @param {RegExp} scope
 */
async function coloured(line, scope) {
  const loaded = await grammar;
  assert.ok(loaded);
  return loaded
    .tokenizeLine(line, textmate.INITIAL)
    .tokens.filter((token) => scope.test(token.scopes.at(-1) ?? ""))
    .map((token) => line.slice(token.startIndex, token.endIndex))
    .join(" ");
}

test("a word is a keyword only where the language makes it one", async () => {
  const keywords = {
    "bout = train net on trials(t, 5) for epochs epochs until done with rate = 1": "train on for epochs until with",
    "  every 100 epochs { record epoch, trial }": "every epochs record",
    '  test "pause" expect if old then "yes" else "no" note old': "test expect if then else note",
    "  state  memory: units by units": "state by",
    "network HRN(input, output) {": "network",
    "  vary damage in [0, 0.3] within": "vary in within",
    "parameter epochs = 1500": "parameter",
    "test = summary(t.test, by = state) # if": "",
    "  state + test": "",
    "for trial in trials {": "for in",
  };
  for (const [line, expected] of Object.entries(keywords)) {
    assert.equal(await coloured(line, /^(keyword\.(other|control)|storage)/), expected, line);
  }
});

test("a range is two numbers, and a name may end in digits", async () => {
  assert.equal(await coloured("β2 = 3..10 + .5e-3", /numeric/), "3 10 .5e-3");
});

test("text has holes and escapes, and a # in it starts no comment", async () => {
  const line = 'print("#{n + 1} \\{2") # done';
  assert.equal(await coloured(line, /numeric|escape|comment/), "1 \\{ # done");
});
