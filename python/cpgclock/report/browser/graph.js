// Runs a clock's ONNX graph. A tensor is a shape and its numbers in row order, with 1 for true.

const tensor = (shape, data) => ({ shape, data: Float64Array.from(data, Number) });
const sizeOf = (shape) => shape.reduce((a, b) => a * b, 1);

// The tensor of this shape whose cells are value(before, along, after), around one axis.
function build(shape, axis, value) {
  const inner = sizeOf(shape.slice(axis + 1));
  const data = new Float64Array(sizeOf(shape));
  for (let at = 0; at < data.length; at++) {
    const line = Math.floor(at / inner);
    data[at] = value(Math.floor(line / shape[axis]), line % shape[axis], at % inner);
  }
  return { shape, data };
}

function reader(x, axis) {
  const inner = sizeOf(x.shape.slice(axis + 1));
  return (before, along, after) => x.data[(before * x.shape[axis] + along) * inner + after];
}

const withLength = (shape, axis, length) => shape.map((own, at) => (at === axis ? length : own));

function gather(x, indices, axis) {
  const read = reader(x, axis);
  return build(withLength(x.shape, axis, indices.length), axis, (i, j, k) => read(i, indices[j], k));
}

function broadcast(x, shape) {
  let grown = { shape: [...Array(shape.length - x.shape.length).fill(1), ...x.shape], data: x.data };
  shape.forEach((length, axis) => {
    if (grown.shape[axis] !== length) grown = gather(grown, Array(length).fill(0), axis);
  });
  return grown.data;
}

const elementwise = (operation) => (inputs) => {
  const rank = Math.max(...inputs.map((x) => x.shape.length));
  const shape = Array.from({ length: rank }, (_, axis) => {
    const lengths = inputs.map((x) => x.shape[axis - rank + x.shape.length] ?? 1);
    return lengths.find((length) => length !== 1) ?? 1;
  });
  const [a, b = a, c = a] = inputs.map((x) => broadcast(x, shape));
  return { shape, data: a.map((first, at) => operation(first, b[at], c[at])) };
};

function total(count, term) {
  let sum = 0;
  for (let at = 0; at < count; at++) sum += term(at);
  return sum;
}

const OPERATORS = {
  Add: elementwise((a, b) => a + b),
  Sub: elementwise((a, b) => a - b),
  Mul: elementwise((a, b) => a * b),
  Div: elementwise((a, b) => a / b),
  Pow: elementwise((a, b) => a ** b),
  Exp: elementwise(Math.exp),
  Abs: elementwise(Math.abs),
  Sqrt: elementwise(Math.sqrt),
  Min: elementwise((a, b) => Math.min(a, b)),
  Max: elementwise((a, b) => Math.max(a, b)),
  Equal: elementwise((a, b) => a === b),
  Less: elementwise((a, b) => a < b),
  LessOrEqual: elementwise((a, b) => a <= b),
  Greater: elementwise((a, b) => a > b),
  GreaterOrEqual: elementwise((a, b) => a >= b),
  And: elementwise((a, b) => a && b),
  Or: elementwise((a, b) => a || b),
  Not: elementwise((a) => !a),
  Where: elementwise((a, b, c) => (a ? b : c)),
  Cast: ([x]) => x,
  Gather: ([x, indices], { axis }) => gather(x, indices.data, axis),
  Slice([x, start, end, axis]) {
    const indices = Array.from({ length: end.data[0] - start.data[0] }, (_, at) => start.data[0] + at);
    return gather(x, indices, axis.data[0]);
  },
  Unsqueeze: ([x, { data: [axis] }]) => ({
    shape: [...x.shape.slice(0, axis), 1, ...x.shape.slice(axis)],
    data: x.data,
  }),
  Reshape: ([x, { data: shape }]) => ({
    shape: Array.from(shape, (length) => (length < 0 ? x.data.length / -sizeOf(shape) : length)),
    data: x.data,
  }),
  ReduceSum([x, { data: [axis] }]) {
    const read = reader(x, axis);
    const sums = build(withLength(x.shape, axis, 1), axis, (i, _, k) => total(x.shape[axis], (j) => read(i, j, k)));
    return { shape: x.shape.filter((_, at) => at !== axis), data: sums.data };
  },
  MatMul([a, b]) {
    const [count, width = 1] = b.shape;
    const product = build([a.shape[0], width], 1, (i, k) => total(count, (j) => a.data[i * count + j] * b.data[j * width + k]));
    return { shape: product.shape.slice(0, b.shape.length), data: product.data };
  },
  TopK([x]) {
    const data = x.data.slice();
    for (let at = 0; at < data.length; at += x.shape[1]) data.subarray(at, at + x.shape[1]).sort();
    return { shape: x.shape, data };
  },
};

function runGraph(graph, inputs) {
  const known = { ...inputs };
  for (const [name, { shape, data }] of Object.entries(graph.constants)) known[name] ??= tensor(shape, data);
  for (const [operator, names, output, attributes] of graph.nodes) {
    known[output] = OPERATORS[operator](names.map((name) => known[name]), attributes);
  }
  return known;
}
