/// The id of a weapon or creature in a link: `Holy bolt (306), undead` is `holy-bolt-306-undead`.
pub(super) fn link_id(name: &str) -> impl Iterator<Item = char> {
    name.bytes().filter_map(|byte| match byte {
        b' ' | b'-' => Some('-'),
        _ => byte.is_ascii_alphanumeric().then_some(byte.to_ascii_lowercase().into()),
    })
}
