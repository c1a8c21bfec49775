//! Colours, and their contrast as WCAG 2 defines it.

use std::{fmt, str::FromStr};

use super::Problem;
use crate::string_value;

/// WCAG asks 4.5 of ordinary text. The rest allows for a button that brightens under the pointer.
const LEAST_CONTRAST: f64 = 5.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

string_value!([] Colour, {"type": "string", "examples": ["#8a2f2b"]});

impl Colour {
    pub const BLACK: Colour = Colour([0; 3]);
    pub const WHITE: Colour = Colour([255; 3]);

    /// This colour with `percent` of another.
    pub fn mixed(self, other: Colour, percent: u8) -> Colour {
        let share = f64::from(percent) / 100.0;
        let channel =
            |n: usize| f64::from(self.0[n]) * (1.0 - share) + f64::from(other.0[n]) * share;
        Colour([0, 1, 2].map(|n| channel(n).round() as u8))
    }

    /// This colour, made just so much darker or lighter that text in it is easy to read.
    pub fn readable_on(self, background: Colour) -> Colour {
        let is_dark = background.contrast(Colour::WHITE) > background.contrast(Colour::BLACK);
        let far = if is_dark { Colour::WHITE } else { Colour::BLACK };
        let mut shades = (0..100).map(|percent| self.mixed(far, percent));
        shades.find(|shade| shade.contrast(background) >= LEAST_CONTRAST).unwrap_or(far)
    }

    pub fn contrast(self, other: Colour) -> f64 {
        let (own, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        own.max(other) / own.min(other)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl FromStr for Colour {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let digits = text.trim().trim_start_matches('#').chars();
        let digits: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Colour([red, green, blue].map(|digit| digit * 17))),
            Some(six @ [_, _, _, _, _, _]) => {
                Ok(Colour([0, 2, 4].map(|n| six[n] * 16 + six[n + 1])))
            }
            _ => Err(Problem::NotColour),
        }
    }
}
