//! The names that `generate` takes.

use std::ffi::OsStr;
use std::sync::LazyLock;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sudolink_generator::Symmetry;
use sudolink_rater::Technique;
use sudolink_variant::Kind;
use sudolink_variant::generator::Genre;

pub(super) fn technique_names(technique: Technique) -> PossibleValue {
    PossibleValue::new(technique.name()).hide(technique == Technique::DirectClaiming)
}

/// A further rule, or none.
#[derive(Clone, Copy)]
pub(super) struct Variant(pub(super) Option<Kind>);

pub(super) static VARIANTS: LazyLock<Vec<Variant>> =
    LazyLock::new(|| [None].into_iter().chain(Genre::VARIANTS.map(Some)).map(Variant).collect());

pub(super) fn variant_names(Variant(kind): Variant) -> PossibleValue {
    let Some(kind) = kind else { return PossibleValue::new("classic").alias("none") };
    let others: &[_] = match kind {
        Kind::Diagonal => &["x"],
        Kind::Jigsaw => &["irregular"],
        Kind::Thermo => &["thermometer"],
        _ => &[],
    };
    PossibleValue::new(kind.name()).aliases(others)
}

/// The other names include those of qqwing.
pub(super) fn symmetry_names(symmetry: Symmetry) -> PossibleValue {
    let (meaning, others): (_, &[_]) = match symmetry {
        Symmetry::HalfTurn => ("Turned by 180°", &["rotate180", "180", "rotational", "central"]),
        Symmetry::None => ("Any pattern", &["asymmetric"]),
        Symmetry::QuarterTurn => ("Turned by 90°", &["rotate90", "90"]),
        Symmetry::Mirror => ("Left mirrors right", &["left-right", "vertical"]),
        Symmetry::Flip => ("Top mirrors bottom", &["top-bottom", "horizontal"]),
        Symmetry::BothMirrors => ("Mirror and flip", &["mirrors", "orthogonal"]),
        Symmetry::Diagonal => ("About the diagonal from the top left", &["main-diagonal"]),
        Symmetry::AntiDiagonal => ("About the one from the top right", &["minor-diagonal"]),
        Symmetry::BothDiagonals => ("About both", &["diagonals"]),
        Symmetry::Full => ("Every turn and reflection", &["dihedral", "all"]),
    };
    let help = format!("{meaning}; also {}", others.join(", "));
    PossibleValue::new(symmetry.name()).aliases(others).help(help)
}

/// Parses a value by any of its names, ignoring case, spaces, hyphens and underscores.
#[derive(Clone)]
pub(super) struct Named<T: 'static>(pub(super) &'static [T], pub(super) fn(T) -> PossibleValue);

impl<T: Copy + Send + Sync> TypedValueParser for Named<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<T, clap::Error> {
        let bare = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let Self(all, names) = *self;
        let wanted = bare(&text.to_string_lossy());
        let is_wanted = |&it: &T| names(it).get_name_and_aliases().any(|name| bare(name) == wanted);
        all.iter().copied().find(is_wanted).ok_or_else(|| {
            // clap's own refusal lists the names and suggests the nearest.
            let strict = PossibleValuesParser::new(all.iter().copied().map(names));
            let refusal = strict.parse_ref(command, argument, text).err();
            refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().copied().map(self.1)))
    }
}
