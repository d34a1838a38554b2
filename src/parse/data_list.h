// Embedded files: lists of millions of small constants, in which items that are spelled alike share
// one node. A fault in such an item is reported where it first appears.
#ifndef CHIME_PARSE_DATA_LIST_H
#define CHIME_PARSE_DATA_LIST_H

#include "parse/parser.h"

// If the item at the cursor is a short constant such as `0x7f`, `-1` or `(char)200`, parses it and
// returns its node; else null. `seen` starts out zeroed, and serves one list.
Syn *accept_data_item(Parser *p, InternSet *seen);

#endif
