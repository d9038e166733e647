/// Gives an input `with_*` methods, since no other crate can write a non-exhaustive struct as a literal.
/// Each method sets one field. An optional field takes the value itself.
macro_rules! builders {
    ($input:ty { $($method:ident($field:ident: $type:ty);)+ }) => {
        impl $input {$(
            #[doc = concat!("The same, with this [`", stringify!($field), "`](Self#structfield.", stringify!($field), ").")]
            #[must_use]
            pub fn $method(mut self, $field: $type) -> Self {
                self.$field = $field.into();
                self
            }
        )+}
    };
}
