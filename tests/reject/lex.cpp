// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

char c = ''; //!

const char *s = "open; //!

int n = 09; //!

int n = 0b12; //!

int n = 0x; //!

double d = 1e; //!

double d = 0x1.8; //!

int n = 12abc; //!

long n = 1lul; //!

float f = 1.0ff; //!

auto n = 99999999999999999999999; //!

int n = 1'000'; //!

char c = '\x'; //!

char c = '\x100'; //!

char c = '\777'; //!

char16_t c = u'ab'; //!

char16_t c = u'\U0001F600'; //!

auto s = "\uD800"; //!

auto s = "\u12"; //!

auto s = u"a" U"b"; //!

auto s = R"(open"; //!

auto s = R"a b(x)a b"; //!

int a @ 3; //!

int class = 3; //!

auto d = 10_km; //!

auto s = "text"_s; //!

int n;
/* open //!

char c = u8'ab'; //!

char c = 'é'; //!

int 2nd = 2; //!
