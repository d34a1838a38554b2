# A mistyped flag gets a suggestion, if one is near.
for flag in -fno-rti -fsyntax_only --hlep -sdt=c11 -fnothing-like-it; do
    not $CC $flag 2>&1
done
$CC --help | grep -e -fsyntax-only -e eager-bodies -e --sysroot
