//! Reads the columns that `build/maple.rs` packs.

pub(crate) struct Packed(std::slice::Iter<'static, u8>);

impl Packed {
    pub(crate) fn new(bytes: &'static [u8]) -> Self {
        Self(bytes.iter())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    /// The next column.
    fn numbers(&mut self) -> Vec<i32> {
        let length = self.number() as usize;
        let mut column = Vec::with_capacity(length);
        while column.len() < length {
            let value = self.number();
            let run = if value == 0 { self.number() as usize } else { 1 };
            column.resize(column.len() + run, value);
        }
        column
    }

    /// The next column, which was stored as the step from each value to the next.
    pub(crate) fn differences(&mut self) -> Vec<i32> {
        let mut column = self.numbers();
        for index in 1..column.len() {
            column[index] += column[index - 1];
        }
        column
    }

    fn number(&mut self) -> i32 {
        let (mut zigzag, mut shift) = (0, 0);
        for byte in &mut self.0 {
            zigzag |= u32::from(byte & 0x7f) << shift;
            shift += 7;
            if byte & 0x80 == 0 {
                break;
            }
        }
        (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
    }
}
