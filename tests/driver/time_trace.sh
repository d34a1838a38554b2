# -ftime-trace writes nested spans for headers and instantiations, where Clang would put them.
cat >'odd"name.h' <<'END'
template <class T> struct Box { T get() { return T(); } };
END
printf '#include <odd"name.h>\nint main() { return Box<int>().get(); }\n' >main.cpp
mkdir objects traces
$CXX -I. -ftime-trace -ftime-trace-granularity=0 -c main.cpp -o objects/unit.o
python3 - <<'END'
import json

events = [e for e in json.load(open("objects/unit.json"))["traceEvents"] if e["ph"] == "X"]
spans = [(e["ts"], e["ts"] + e["dur"]) for e in events if e["tid"] == 0]
assert not any(a < c < b < d for a, b in spans for c, d in spans)
for line in sorted({(e["name"] + " " + e["args"].get("detail", "")).strip() for e in events}):
    print(line)
END
$CXX -I. -ftime-trace main.cpp -o app
$CXX -I. -ftime-trace=traces -c main.cpp
$CXX -I. -ftime-trace=named.json -c main.cpp
ls ./*.json traces
