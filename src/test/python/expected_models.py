"""Writes two test scripts whose expected values come from NumPy, SciPy and PyTorch.

From the top of the repository: python src/test/python/expected_models.py
"""

import json
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from scipy import stats

Weights = dict[Any, torch.Tensor]
Model = Callable[[Weights], Any]

rng = np.random.default_rng(1)
torch.manual_seed(1)
torch.set_default_dtype(torch.float64)
out = []
NEAR = "function near(a, b, tolerance = 0.00002) {\n  return max(abs(a - b)) < tolerance\n}\n"


def show(x: Any, digits: int = 6) -> str:
    x = x.detach().numpy() if torch.is_tensor(x) else np.asarray(x)
    return json.dumps(np.round(x, digits).tolist())


def write(name: str, *modules: str) -> None:
    head = ["# Written by src/test/python/expected_models.py."] + [f"use {m}" for m in modules] + ["", NEAR]
    with open(f"src/test/resources/scripts/{name}.hrn", "w") as file:
        file.write("\n".join(head + out) + "\n")
    out.clear()


def draw(*shape: int) -> Any:
    return torch.tensor(np.round(rng.uniform(-1, 1, shape), 2), requires_grad=True)


# Trained networks: the outputs on one trial, and again after one update on it.
items, cues, targets = draw(4, 2).detach(), draw(4, 2).detach(), draw(4, 2).detach().abs()
out.append(f"""task steps() {{
  for i in 1..4 {{
    test {{item = {show(items)}[i], cue = {show(cues)}[i]}} expect {show(targets)}[i]
  }}
}}
lesson = trials(steps(), 1)""")


def layer(name: str, units: int, **senders: int) -> Weights:
    weights = {f"net.{s} -> net.{name}": draw(n, units) for s, n in senders.items()}
    return weights | {f"bias(net.{name})": draw(1, units)}


def affine(w: Weights, name: str, **senders: torch.Tensor) -> torch.Tensor:
    return sum(x @ w[f"net.{s} -> net.{name}"] for s, x in senders.items()) + w[f"bias(net.{name})"][0]


def respond(w: Weights, hidden: torch.Tensor) -> torch.Tensor:
    return torch.sigmoid(affine(w, "response", hidden=hidden))


def check(call: str, w: Weights, run: Model, loss: Callable[..., torch.Tensor] | None = None) -> None:
    name = call.split("(")[0]
    w = w | layer("response", 2, hidden=3)
    if name == "CuedHRN":
        w = {k: v for k, v in w.items() if not k.startswith("bias")}
    out.extend(["", f"net = {call}"] + [f"set_weights({k}, {show(v)})" for k, v in w.items()])
    y = torch.stack(list(run(w)))
    out.append(f'claim "{name} gives the same outputs": near(evaluate(net, lesson).output, {show(y[:, :2])})')
    wanted = torch.cat([targets, items, cues], 1)[:, : y.shape[1]]
    (((y - wanted) ** 2).sum() / 2).backward()
    torch.optim.SGD(w.values(), lr=0.5).step()
    out.append('train net on lesson for 1 epochs with rate = 0.5, optimizer = "sgd", update = "trial"')
    out.append(
        f'claim "{name} learns the same": near(evaluate(net, lesson).output, {show(torch.stack(list(run(w)))[:, :2])})'
    )


def elman(w: Weights) -> Any:
    h = torch.full((3,), 0.5)
    for x, c in zip(items, cues, strict=True):
        h = torch.sigmoid(affine(w, "hidden", item=x, cue=c, context=h.detach()))
        yield respond(w, h)


def jordan(w: Weights) -> Any:
    trace = torch.zeros(2)
    for x, c in zip(items, cues, strict=True):
        y = respond(w, torch.sigmoid(affine(w, "hidden", item=x, cue=c, context=trace)))
        trace = 0.5 * trace + y.detach()
        yield y


def delay(w: Weights) -> Any:
    padded = torch.cat([torch.zeros(2, 4), torch.cat([items, cues], 1)])
    for t in range(4):
        past = torch.cat([padded[t + 1], padded[t]])
        yield respond(w, torch.tanh(affine(w, "hidden", item=items[t], cue=cues[t], past=past)))


def gated(cell: Any, gates: Any) -> Model:
    def run(w: Weights) -> Any:
        def stack(sender: str) -> torch.Tensor:
            return torch.cat([w[f"net.{sender} -> net.{g}"] for g in gates], 1).T

        bias = torch.cat([w[f"bias(net.{g})"][0] for g in gates])
        given = dict(
            weight_ih=torch.cat([stack("item"), stack("cue")], 1),
            weight_hh=stack("context"),
            bias_ih=bias,
            bias_hh=0 * bias,
        )
        state = None
        for x in torch.cat([items, cues], 1):
            state = torch.func.functional_call(cell, given, (x, state))
            yield respond(w, state[0] if isinstance(state, tuple) else state)

    return {k: v for g in gates for k, v in layer(g, 3, item=2, cue=2, context=3).items()}, run


def hrn(w: Weights) -> Any:
    context, memory = torch.zeros(3), torch.zeros(3, 3)
    for x, c in zip(items, cues, strict=True):
        h = torch.tanh(
            (
                x @ w["net.item -> net.hidden"]
                + c @ w["net.cue -> net.hidden"]
                + context @ w["net.context -> net.hidden"]
            )
            / 2
        )
        yield torch.cat([torch.tanh(h @ w[f"net.hidden -> net.{o}"] / 2) for o in ["response", "echo", "cue_echo"]])
        h = h.detach()
        context, memory = torch.tanh(h @ memory / 2), 0.8 * memory + 0.2 * torch.outer(h, h)


check("Elman(2, 2, units = 3)", layer("hidden", 3, item=2, cue=2, context=3), elman)
check("Jordan(2, 2, units = 3)", layer("hidden", 3, item=2, cue=2, context=2), jordan)
check("TimeDelay(2, 2, units = 3, delays = 2)", layer("hidden", 3, item=2, cue=2, past=8), delay)
check("LSTM(2, 2, units = 3)", *gated(torch.nn.LSTMCell(4, 3), ["admit", "keep", "candidate", "reveal"]))
check("GRU(2, 2, units = 3)", *gated(torch.nn.GRUCell(4, 3), ["consult", "keep", "candidate"]))
check(
    "CuedHRN(2, 2, units = 3)",
    layer("hidden", 3, item=2, cue=2, context=3) | layer("echo", 2, hidden=3) | layer("cue_echo", 2, hidden=3),
    hrn,
)

w = layer("hidden", 3, item=2) | layer("response", 2, hidden=3)
out.extend(["", "net = Autoencoder(2, units = 3)"] + [f"set_weights({k}, {show(v)})" for k, v in w.items()])


def rebuild() -> torch.Tensor:
    return respond(w, torch.sigmoid(affine(w, "hidden", item=targets)))


(((rebuild() - targets) ** 2).sum() / 2).backward()
torch.optim.SGD(w.values(), lr=0.5).step()
out.append(f'shown = patterns({show(targets)})\ntrain net on shown for 1 epochs with rate = 0.5, update = "epoch"')
out.append(f'claim "Autoencoder learns the same": near(evaluate(net, shown).output, {show(rebuild())})')

# Memory models, written over the list of what was studied and not step by step.
code = np.round(rng.normal(size=(7, 8)), 1)
code[0, :2] = code[3, 1:3] = 0
unit, signs = code / np.linalg.norm(code, axis=1, keepdims=True), np.sign(code)
out.append(f"""
words = items(6)
code = coding(table(word = join(words, "pause"), units = {show(code)}))
task probing(list, probes) {{
  study list
  for probe in probes {{
    present probe
    test "pause"
  }}
}}
pairs = table(cue = ["w1", "w3", "w5"], item = ["w2", "w4", "w6"])
singles = trials(probing(["w1", "w2", "w3"], words), 1)
doubles = trials(probing(pairs, [{{cue = "w1", item = word}} for word in words]), 1)
cued = trials(probing(pairs, [{{cue = cue}} for cue in pairs.cue]), 1)""")
pairs, kept = [(0, 1), (2, 3), (4, 5)], 0.9 ** np.array([2, 1, 0])
fft, ifft = np.fft.fft, lambda x: np.fft.ifft(x).real


def bind(a: Any, b: Any) -> Any:
    return ifft(fft(unit[a]) * fft(unit[b]))


cos = unit @ unit.T
todam = kept @ [unit[a] + unit[b] + bind(a, b) for a, b in pairs]


def activations(traces: Any, probe: Any) -> Any:
    return np.array([(t @ probe / np.count_nonzero((t != 0) | (probe != 0))) ** 3 for t in traces])


traces = np.array([np.r_[signs[b], signs[a]] for a, b in pairs])
models = {
    "MatrixModel(code, {}, retention = 0.9, criterion = 0.3)": (
        [kept @ cos[:3, p] ** 2 for p in range(6)],
        [kept @ [cos[a, 0] * cos[b, p] for a, b in pairs] for p in range(6)],
        [kept @ [cos[a, c] * unit[b] for a, b in pairs] for c, _ in pairs],
    ),
    "TODAM(code, {}, retention = 0.9, criterion = 0.3)": (
        [kept @ cos[:3, p] for p in range(6)],
        [todam @ bind(0, p) for p in range(6)],
        [ifft(fft(unit[c]).conj() * fft(todam)) for c, _ in pairs],
    ),
    "MINERVA2(code, {}, criterion = 0.3)": (
        [activations(signs[:3], signs[p]).sum() for p in range(6)],
        [activations(traces, np.r_[signs[p], signs[0]]).sum() for p in range(6)],
        [activations(traces, np.r_[np.zeros(8), signs[c]]) @ traces[:, :8] for c, _ in pairs],
    ),
}
for call, (single, double, echoes) in models.items():
    name = call.split("(")[0]
    said = [f"w{np.argmax(unit[:6] @ echo) + 1}" for echo in echoes]
    out.append(f"""
net = {call.format('localist(["blank", "yes", "no"])')}
claim "{name} matches words": near(confidence(evaluate(net, singles)) + 0.3, {show(single)})
claim "{name} matches pairs": near(confidence(evaluate(net, doubles)) + 0.3, {show(double)})
claim "{name} says yes above the criterion": same(evaluate(net, singles).response, {json.dumps(["yes" if m > 0.3 else "no" for m in single])})
result = evaluate({call.format('localist(join(words, "blank"))')}, cued, layers = ["recalled"])
claim "{name} retrieves": near(result.recalled, {show(echoes)}) and same(result.response, {json.dumps(said)})""")
last_two = [activations(signs[1:3], signs[p]).sum() for p in range(6)]
out.append(
    f'claim "a full MINERVA2 loses its oldest trace": near(confidence(evaluate(MINERVA2(code, localist(["yes", "no"]), capacity = 2, criterion = 0), singles)), {show(last_two)})'
)

stored, probes = rng.choice([-1, 1], (4, 9)), rng.choice([-1, 1], (6, 9))
weights = stored.T @ stored
np.fill_diagonal(weights, 0)
x = probes
for _ in range(3):
    x = np.where(x @ weights == 0, x, np.sign(x @ weights))
out.append(f"""
task settling() {{
  study {show(stored)}
  for probe in {show(probes)} {{
    test probe
  }}
}}
claim "Hopfield settles": near(evaluate(Hopfield(9, sweeps = 3), trials(settling(), 1)).output, {show(x)})""")
write("models", "measures", "memories", "recurrent")

# ROC curves, with many ties and with rates of 0 and 1.
old, new = np.round(rng.normal(1, 1.3, 30) * 2) / 2, np.round(rng.normal(0, 1, 25) * 2) / 2
cuts = np.unique(np.r_[old, new])[::-1]
hits, alarms = (np.array([0] + [(xs >= c).mean() for c in cuts]) for xs in (old, new))
inner = (hits % 1 > 0) & (alarms % 1 > 0)
line = stats.linregress(stats.norm.ppf(alarms[inner]), stats.norm.ppf(hits[inner]))
out.append(f"""probes = table(expected = join(repeat("yes", 30), repeat("no", 25), "blank"))
curve = roc(probes, scores = {show(np.r_[old, new, 99])})
claim "tied scores share a row, and other rows are ignored": same(curve.criterion, join(none, {show(cuts)}))
claim "the rates": near(curve.hit_rate, {show(hits)}) and near(curve.false_alarm_rate, {show(alarms)})
claim "rates of 0 and 1 have no z": same(curve.z_hit == none, {json.dumps((hits % 1 == 0).tolist())})
claim "the area is Mann and Whitney's U": near(roc_area(curve), {show(stats.mannwhitneyu(old, new).statistic / 750)})
claim "the z-ROC's line": near([z_roc(curve).slope, z_roc(curve).intercept], {show([line.slope, line.intercept])})
two = table(expected = ["yes", "no"])
claim "perfect, reversed and tied scores": same([roc_area(roc(two, s)) for s in [[1, 0], [0, 1], [1, 1]]], [1, 0, 0.5])
claim "a perfect curve has no z-ROC": z_roc(roc(two, [1, 0])).slope == none
claim "probit": near(probit([0.001, 0.3, 0.975]), {show(stats.norm.ppf([0.001, 0.3, 0.975]))}) and same(probit([0, 1]), [none, none])
claim "cumsum": same(cumsum([1, -3, 0.5]), [1, -2, -1.5]) and same(cumsum([true, false, true]), [1, 1, 2]) and count(cumsum([])) == 0""")

# Recall of lists of two to four words, with answers at random.
rows, serial, free = [], np.full((12, 4), np.nan), np.full((12, 4), np.nan)
strict, loose = np.zeros(5), np.zeros(5)
for t in range(12):
    studied, said = (
        rng.choice(list("abcde"), 2 + t % 3, replace=False),
        rng.choice(list("abcde") + ["blank"], 2 + t % 3),
    )
    serial[t, : len(said)], free[t, : len(said)] = studied == said, np.isin(studied, said)
    first = np.isin(np.arange(len(said)), np.unique(said, return_index=True)[1])
    blank, listed, due = said == "blank", np.isin(said, studied), said == studied
    strict += np.sum([due, blank, ~first & ~blank & ~due, first & listed & ~due, first & ~listed & ~blank], axis=1)
    loose += np.sum([first & listed, blank, ~first & ~blank, 0 * due, first & ~listed & ~blank], axis=1)
    for i, word in enumerate(said):
        rows.append(
            f'  {{trial = {t + 1}, step = {i + 5}, list = {json.dumps(studied.tolist())}, position = {i + 1}, expected = "{studied[i]}", response = "{word}"}}'
        )
out.append("\nrecall = table([\n" + ",\n".join(rows) + "])")
out.append(f"""claim "serial position, in order": near(serial_position(recall).recalled, {show(np.nanmean(serial, 0))})
claim "serial position, in any order": near(serial_position(recall, false).recalled, {show(np.nanmean(free, 0))})
claim "short lists do not count at late positions": same(serial_position(recall).n, [12, 12, 8, 4]) and same(serial_position(recall, false).n, [12, 12, 8, 4])
claim "kinds of answer, in order": near(intrusions(recall).n, {show(strict)})
claim "kinds of answer, in any order": near(intrusions(recall, false).share, {show(loose / loose.sum())})
nothing = recall[recall.trial > 12]
claim "no rows give no curve and no shares": count(serial_position(nothing)) + count(serial_position(nothing, false)) == 0 and all(intrusions(nothing).share == none)
claim "savings": same([savings(40, 10), savings(40, 0), savings(40, 40), savings(40, 60), savings(0, 0)], [0.75, 1, 0, -0.5, none])""")
write("measures", "measures")
