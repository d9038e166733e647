/// Finds a row by its id, or else by its id or name however that is written: `Holy Bolt (306), undead`.
pub(in crate::gemstone) fn find<T>(
    rows: &'static [T],
    asked: &str,
    id_and_name: impl Fn(&T) -> [&'static str; 2],
) -> Option<&'static T> {
    let loosely = |row: &&T| id_and_name(row).iter().any(|text| plain(text).eq(plain(asked)));
    rows.iter().find(|row| id_and_name(row)[0] == asked).or_else(|| rows.iter().find(loosely))
}

fn plain(name: &str) -> impl Iterator<Item = char> {
    name.bytes().filter_map(|byte| match byte {
        b' ' | b'-' => Some('-'),
        _ => byte.is_ascii_alphanumeric().then_some(byte.to_ascii_lowercase().into()),
    })
}
