# Makes the manual page. The first input is the text of `chime --help`, and the second chime.1.in.
FNR == NR && /^[A-Z].*:$/ {
    options = options ".SS " substr($0, 1, length($0) - 1) "\n"
}
FNR == NR && /^  -/ {
    gsub(/-/, "\\-")
    split(substr($0, 3), parts, /  +/)
    options = options ".TP\n.B " parts[1] "\n\\&" parts[2] ".\n"
}
FNR != NR && /^@OPTIONS@$/ {
    printf "%s", options
    next
}
FNR != NR {
    sub(/@VERSION@/, version)
    print
}
