"""The workloads of bench/scripts/sequences.hrn in JAX: `scan` over steps, trials and epochs, in one `jit`.

Prints the seconds that training took, without compiling, and then the mean squared error.
"""

import workload  # noqa: F401  # isort: skip

import sys
import time
from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

jax.config.update("jax_platforms", "cpu")

Weights = list[Array]
Net = Callable[[Weights, Array], Array]  # gives the output's net input


def token(t: int, s: int, symbols: int) -> int:
    return (7 * t * t + 3 * s * s + t * s * (t + 5) + t // 3) % 101 % symbols


def word(t: int, units: int, on: int) -> list[float]:
    active = {token(t, s, units) for s in range(1, on + 1)}
    return [float(unit in active) for unit in range(units)]


def start(shapes: list[tuple[int, int]]) -> Weights:
    def fill(k: int, rows: int, columns: int) -> Array:
        i, j = np.ogrid[1 : rows + 1, 1 : columns + 1]
        return jnp.asarray(0.1 * np.sin(k + 7 * i + 13 * j + i * i * j), jnp.float32)

    return [fill(k, *shape) for k, shape in enumerate(shapes, 1)]


def gated(w: Weights, tokens: Array) -> Array:
    """Whatever does not depend on the state is worked out for the whole trial at once."""

    def step(h: Array, given: tuple[Array, Array, Array]) -> tuple[Array, Array]:
        keep = jax.nn.sigmoid(given[0] + h @ w[1])
        forget = jax.nn.sigmoid(given[1] + h @ w[4])
        mixed = keep * h + (1 - keep) * jnp.tanh(given[2] + (forget * h) @ w[7])
        return mixed, mixed

    inputs = w[0][tokens] + w[2], w[3][tokens] + w[5], w[6][tokens] + w[8]
    return lax.scan(step, jnp.zeros(64), inputs)[1] @ w[9]


def key_value(w: Weights, tokens: Array) -> Array:
    def step(memory: Array, given: tuple[Array, ...]) -> tuple[Array, Array]:
        key, value, query = given
        return 0.9 * memory + jnp.outer(key, value), query @ memory

    inputs = tuple(jnp.tanh(matrix[tokens]) for matrix in w[:3])
    return jnp.tanh(lax.scan(step, jnp.zeros((32, 32)), inputs)[1]) @ w[3]


def reader(w: Weights, x: Array) -> Array:
    return jax.nn.sigmoid(x @ w[0] + w[1][0]) @ w[2] + w[3][0]


def categorical(net_input: Array, target: Array) -> Array:
    return -jnp.sum(target * jax.nn.log_softmax(net_input))


def binary(net_input: Array, target: Array) -> Array:
    return jnp.sum(jax.nn.softplus(net_input) - target * net_input)


def main(work: str, epochs: int) -> None:
    net: Net
    if work in ("gated", "key_value"):
        x = jnp.array([[token(t, s, 16) for s in range(1, 13)] for t in range(1, 201)])
        y = jax.nn.one_hot(jnp.array([[token(t, s - 2, 16) for s in range(1, 13)] for t in range(1, 201)]), 16)
        net = gated if work == "gated" else key_value
        shapes = [(16, 64), (64, 64), (1, 64)] * 3 + [(64, 16)] if work == "gated" else [(16, 32)] * 3 + [(32, 16)]
        loss, squash, rate = categorical, jax.nn.softmax, 0.01
    else:
        x = jnp.array([word(t, 105, 6) for t in range(1, 3001)])
        y = jnp.array([word(t + 1, 61, 4) for t in range(1, 3001)])
        net, shapes = reader, [(105, 100), (1, 100), (100, 61), (1, 61)]
        loss, squash, rate = binary, jax.nn.sigmoid, 0.01 if work == "online" else 0.00001

    def update(w: Weights, trial: tuple[Array, Array]) -> tuple[Weights, None]:
        gradient = jax.grad(lambda weights: loss(net(weights, trial[0]), trial[1]))(w)
        return [matrix - rate * change for matrix, change in zip(w, gradient, strict=True)], None

    def train(w: Weights, data: tuple[Array, Array]) -> Weights:
        def epoch(weights: Weights, _: None) -> tuple[Weights, None]:
            return update(weights, data) if work == "by_epoch" else lax.scan(update, weights, data)

        return lax.scan(epoch, w, length=epochs)[0]

    weights = start(shapes)
    compiled = jax.jit(train).lower(weights, (x, y)).compile()
    began = time.process_time()
    trained = jax.block_until_ready(compiled(weights, (x, y)))
    print(time.process_time() - began)
    print(float(jnp.mean((squash(jax.vmap(lambda one: net(trained, one))(x)) - y) ** 2)))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
