// The checksums that Microsoft's names hold.
#ifndef CHIME_ABI_MICROSOFT_DIGEST_H
#define CHIME_ABI_MICROSOFT_DIGEST_H

#include "base/text.h"

// CRC-32 without its final inversion.
uint32_t digest_crc(const char *bytes, size_t size);

// Appends the MD5 sum (RFC 1321) in hexadecimal.
void digest_add_md5(Text *out, const char *bytes, size_t size);

#endif
