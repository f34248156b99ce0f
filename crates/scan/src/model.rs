//! The digit model: a small convolutional network, which `train/train.py` makes.

use std::sync::LazyLock;

use ndarray::{Array1, Array2, Axis};

use crate::patches::{Patch, SIDE};

/// The index of a blank. Each digit's is its value.
pub(crate) const BLANK: usize = 0;
/// The index of any other writing, a digit on its side included.
pub(crate) const OTHER: usize = 10;

/// How likely a cell is to hold each thing.
pub(crate) type Probabilities = [f32; OTHER + 1];

/// Each layer's kernel, stride, padding and outputs.
const SHAPES: [[usize; 4]; 7] = [
    [5, 2, 2, 16],
    [3, 1, 1, 24],
    [3, 2, 1, 48],
    [3, 1, 1, 48],
    [3, 2, 1, 64],
    [4, 1, 0, 64],
    [1, 1, 0, OTHER + 1],
];

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut file, mut inputs) = (&include_bytes!("model.bin")[..], 1);
    let layer =
        |shape: [usize; 4]| Layer::read(&mut file, shape, std::mem::replace(&mut inputs, shape[3]));
    SHAPES.into_iter().map(layer).collect()
});

struct Layer {
    shape: [usize; 4],
    /// A column for each output.
    weights: Array2<f32>,
    biases: Array1<f32>,
}

impl Layer {
    /// Each output has a scale and a bias as `f32`, then its weights as `i8`.
    fn read(file: &mut &[u8], shape: [usize; 4], inputs: usize) -> Self {
        let [kernel, _, _, outputs] = shape;
        let count = kernel * kernel * inputs;
        let bytes = file.split_off(..outputs * (8 + count)).expect("the model has these shapes");
        let rows: Vec<_> = bytes.chunks(8 + count).collect();
        let number = |output: usize, at: usize| f32::from_le_bytes(rows[output].as_chunks().0[at]);
        let weights = Array2::from_shape_fn((count, outputs), |(input, output)| {
            number(output, 0) * f32::from(rows[output][8 + input].cast_signed())
        });
        Self { shape, weights, biases: (0..outputs).map(|output| number(output, 1)).collect() }
    }

    /// Takes and gives a row of channels for each pixel of some square pictures.
    fn apply(&self, input: &Array2<f32>, pictures: usize) -> Array2<f32> {
        let [kernel, stride, padding, _] = self.shape;
        let (side, channels) = ((input.nrows() / pictures).isqrt(), input.ncols());
        let starts = (0..side + 2 * padding + 1 - kernel).step_by(stride);
        let mut windows = Array2::zeros((pictures * starts.len().pow(2), self.weights.nrows()));
        let mut rows = windows.as_slice_mut().expect("it is new").chunks_mut(self.weights.nrows());
        for picture in input.as_slice().expect("it is stored by row").chunks(side * side * channels)
        {
            for top in starts.clone() {
                for (left, row) in starts.clone().zip(&mut rows) {
                    let (first, end) = (left.max(padding), (left + kernel).min(side + padding));
                    for y in top.max(padding)..(top + kernel).min(side + padding) {
                        let from = ((y - padding) * side + first - padding) * channels;
                        let to = ((y - top) * kernel + first - left) * channels;
                        let length = (end - first) * channels;
                        row[to..to + length].copy_from_slice(&picture[from..from + length]);
                    }
                }
            }
        }
        windows.dot(&self.weights) + &self.biases
    }
}

pub(crate) fn classify(patches: &[Patch]) -> Vec<Probabilities> {
    // A few at a time stay in the processor's cache.
    patches.chunks(4).flat_map(classify_batch).collect()
}

fn classify_batch(patches: &[Patch]) -> Vec<Probabilities> {
    let pixels: Array1<f32> = patches.iter().flatten().copied().collect();
    assert_eq!(pixels.len(), patches.len() * SIDE * SIDE);
    let mut values = LAYERS[0].apply(&pixels.insert_axis(Axis(1)), patches.len());
    for layer in &LAYERS[1..] {
        values = layer.apply(&values.mapv_into(|it| it.max(0.0)), patches.len());
    }
    let softmax = values.rows().into_iter().map(|scores| {
        let best = scores.fold(f32::MIN, |best, &it| best.max(it));
        let weights: Probabilities = std::array::from_fn(|index| (scores[index] - best).exp());
        weights.map(|it| it / weights.iter().sum::<f32>())
    });
    softmax.collect()
}
