"""One module a learner. Each provides:

- `fit(inputs, training, settings, seed) -> Fitted`;
- `predict(model, inputs, rows, settings)`: a probability for each of `rows`.

`inputs[rows]` gives those records' features, or their filtered signals. A model is bytes in a
format that runs no code when it is loaded.
"""
