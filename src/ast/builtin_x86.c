// The builtins behind the x86 intrinsic headers, from MMX to AVX2.
#include "ast/builtin.h"

#include "ast/builtin_group.h"

#include <string.h>

typedef struct {
    const char *name;   // after `__builtin_ia32_`; null in a row that starts a feature's part
    const char *symbol; // the LLVM intrinsic, or that feature
    const char *signature;
    uint8_t builtin;
    uint8_t detail;
} Entry;

// clang-format off
#define NEEDS(feature) {NULL, feature, NULL, BUILTIN_NONE, 0}
#define OWN(name, op, signature) {name, NULL, signature, BUILTIN_##op, 0}
#define LLVM(name, symbol, signature, op) {name, "llvm." symbol, signature, BUILTIN_##op, 0}
#define X86(name, symbol, signature) LLVM(name, "x86." symbol, signature, INTRINSIC)
#define COMPARISON(name, predicate, symbol, signature) \
    {"cmp" name, "llvm.x86." symbol, signature, BUILTIN_X86_COMPARE, predicate}
#define COMPARISONS(suffix, ...) \
    COMPARISON("eq" suffix, 0, __VA_ARGS__), COMPARISON("lt" suffix, 1, __VA_ARGS__), \
    COMPARISON("le" suffix, 2, __VA_ARGS__), COMPARISON("unord" suffix, 3, __VA_ARGS__), \
    COMPARISON("neq" suffix, 4, __VA_ARGS__), COMPARISON("nlt" suffix, 5, __VA_ARGS__), \
    COMPARISON("nle" suffix, 6, __VA_ARGS__), COMPARISON("ord" suffix, 7, __VA_ARGS__)

static const Entry entries[] = {
    // Every x86-64 processor has these, which include SSE and SSE2.
    OWN("addcarryx_u32", X86_ADD_CARRY, "11III*"), OWN("addcarryx_u64", X86_ADD_CARRY, "11XXX*"),
    X86("clflush", "sse2.clflush", "vvK*"), COMPARISONS("pd", "sse2.cmp.pd", "VdVdVd"),
    COMPARISONS("ps", "sse.cmp.ps", "VfVfVf"), COMPARISONS("sd", "sse2.cmp.sd", "VdVdVd"),
    COMPARISONS("ss", "sse.cmp.ss", "VfVfVf"), X86("cmppd", "sse2.cmp.pd", "VdVdVd#c"),
    X86("cmpps", "sse.cmp.ps", "VfVfVf#c"), X86("cmpsd", "sse2.cmp.sd", "VdVdVd#c"),
    X86("cmpss", "sse.cmp.ss", "VfVfVf#c"), X86("comieq", "sse.comieq.ss", "iVfVf"),
    X86("comige", "sse.comige.ss", "iVfVf"), X86("comigt", "sse.comigt.ss", "iVfVf"),
    X86("comile", "sse.comile.ss", "iVfVf"), X86("comilt", "sse.comilt.ss", "iVfVf"),
    X86("comineq", "sse.comineq.ss", "iVfVf"), X86("comisdeq", "sse2.comieq.sd", "iVdVd"),
    X86("comisdge", "sse2.comige.sd", "iVdVd"), X86("comisdgt", "sse2.comigt.sd", "iVdVd"),
    X86("comisdle", "sse2.comile.sd", "iVdVd"), X86("comisdlt", "sse2.comilt.sd", "iVdVd"),
    X86("comisdneq", "sse2.comineq.sd", "iVdVd"), X86("cvtpd2dq", "sse2.cvtpd2dq", "ViVd"),
    X86("cvtpd2ps", "sse2.cvtpd2ps", "VfVd"), X86("cvtps2dq", "sse2.cvtps2dq", "ViVf"),
    X86("cvtsd2si", "sse2.cvtsd2si", "iVd"), X86("cvtsd2si64", "sse2.cvtsd2si64", "xVd"),
    X86("cvtsd2ss", "sse2.cvtsd2ss", "VfVfVd"), X86("cvtss2si", "sse.cvtss2si", "iVf"),
    X86("cvtss2si64", "sse.cvtss2si64", "xVf"), X86("cvttpd2dq", "sse2.cvttpd2dq", "ViVd"),
    X86("cvttps2dq", "sse2.cvttps2dq", "ViVf"), X86("cvttsd2si", "sse2.cvttsd2si", "iVd"),
    X86("cvttsd2si64", "sse2.cvttsd2si64", "xVd"), X86("cvttss2si", "sse.cvttss2si", "iVf"),
    X86("cvttss2si64", "sse.cvttss2si64", "xVf"), X86("lfence", "sse2.lfence", "v"),
    X86("maskmovdqu", "sse2.maskmov.dqu", "vVcVcv*"), X86("maxpd", "sse2.max.pd", "VdVdVd"),
    X86("maxps", "sse.max.ps", "VfVfVf"), X86("maxsd", "sse2.max.sd", "VdVdVd"),
    X86("maxss", "sse.max.ss", "VfVfVf"), X86("mfence", "sse2.mfence", "v"),
    X86("minpd", "sse2.min.pd", "VdVdVd"), X86("minps", "sse.min.ps", "VfVfVf"),
    X86("minsd", "sse2.min.sd", "VdVdVd"), X86("minss", "sse.min.ss", "VfVfVf"),
    X86("movmskpd", "sse2.movmsk.pd", "iVd"), X86("movmskps", "sse.movmsk.ps", "iVf"),
    OWN("movnti", X86_STORE, "vi*i"), OWN("movnti64", X86_STORE, "vx*x"),
    X86("packssdw128", "sse2.packssdw.128", "VsViVi"),
    X86("packsswb128", "sse2.packsswb.128", "VcVsVs"),
    X86("packuswb128", "sse2.packuswb.128", "VcVsVs"), X86("pavgb128", "sse2.pavg.b", "VcVcVc"),
    X86("pavgw128", "sse2.pavg.w", "VsVsVs"), X86("pmaddwd128", "sse2.pmadd.wd", "ViVsVs"),
    X86("pmovmskb128", "sse2.pmovmskb.128", "iVc"), X86("pmulhuw128", "sse2.pmulhu.w", "VsVsVs"),
    X86("pmulhw128", "sse2.pmulh.w", "VsVsVs"), OWN("pmuludq128", X86_MULTIPLY_EVEN, "VxVIVI"),
    X86("psadbw128", "sse2.psad.bw", "VxVcVc"), OWN("pshufd", X86_PERMUTE, "ViVi#i"),
    OWN("pshufhw", X86_PERMUTE_HIGH, "VsVs#i"), OWN("pshuflw", X86_PERMUTE_LOW, "VsVs#i"),
    X86("pslld128", "sse2.psll.d", "ViViVi"), X86("pslldi128", "sse2.pslli.d", "ViVii"),
    OWN("pslldqi128_byteshift", X86_SHIFT_BYTES_LEFT, "VcVc#i"),
    X86("psllq128", "sse2.psll.q", "VxVxVx"), X86("psllqi128", "sse2.pslli.q", "VxVxi"),
    X86("psllw128", "sse2.psll.w", "VsVsVs"), X86("psllwi128", "sse2.pslli.w", "VsVsi"),
    X86("psrad128", "sse2.psra.d", "ViViVi"), X86("psradi128", "sse2.psrai.d", "ViVii"),
    X86("psraw128", "sse2.psra.w", "VsVsVs"), X86("psrawi128", "sse2.psrai.w", "VsVsi"),
    X86("psrld128", "sse2.psrl.d", "ViViVi"), X86("psrldi128", "sse2.psrli.d", "ViVii"),
    OWN("psrldqi128_byteshift", X86_SHIFT_BYTES_RIGHT, "VcVc#i"),
    X86("psrlq128", "sse2.psrl.q", "VxVxVx"), X86("psrlqi128", "sse2.psrli.q", "VxVxi"),
    X86("psrlw128", "sse2.psrl.w", "VsVsVs"), X86("psrlwi128", "sse2.psrli.w", "VsVsi"),
    X86("rcpps", "sse.rcp.ps", "VfVf"), X86("rcpss", "sse.rcp.ss", "VfVf"),
    X86("rdpmc", "rdpmc", "Xi"), X86("rdtsc", "rdtsc", "X"),
    X86("readeflags_u64", "flags.read.u64", "X"), X86("rsqrtps", "sse.rsqrt.ps", "VfVf"),
    X86("rsqrtss", "sse.rsqrt.ss", "VfVf"), X86("sfence", "sse.sfence", "v"),
    OWN("shufpd", X86_PERMUTE, "VdVdVd#i"), OWN("shufps", X86_PERMUTE, "VfVfVf#i"),
    LLVM("sqrtpd", "sqrt.v2f64", "VdVd", INTRINSIC),
    LLVM("sqrtps", "sqrt.v4f32", "VfVf", INTRINSIC), LLVM("sqrtsd", "sqrt.f64", "VdVd", X86_LOWEST),
    LLVM("sqrtss", "sqrt.f32", "VfVf", X86_LOWEST), OWN("subborrow_u32", X86_SUB_BORROW, "11III*"),
    OWN("subborrow_u64", X86_SUB_BORROW, "11XXX*"), OWN("tzcnt_u16", CTZ, "22"),
    OWN("tzcnt_u32", CTZ, "II"), OWN("tzcnt_u64", CTZ, "XX"),
    X86("ucomieq", "sse.ucomieq.ss", "iVfVf"), X86("ucomige", "sse.ucomige.ss", "iVfVf"),
    X86("ucomigt", "sse.ucomigt.ss", "iVfVf"), X86("ucomile", "sse.ucomile.ss", "iVfVf"),
    X86("ucomilt", "sse.ucomilt.ss", "iVfVf"), X86("ucomineq", "sse.ucomineq.ss", "iVfVf"),
    X86("ucomisdeq", "sse2.ucomieq.sd", "iVdVd"), X86("ucomisdge", "sse2.ucomige.sd", "iVdVd"),
    X86("ucomisdgt", "sse2.ucomigt.sd", "iVdVd"), X86("ucomisdle", "sse2.ucomile.sd", "iVdVd"),
    X86("ucomisdlt", "sse2.ucomilt.sd", "iVdVd"), X86("ucomisdneq", "sse2.ucomineq.sd", "iVdVd"),
    OWN("undef128", X86_UNDEFINED, "Vd"), OWN("undef256", X86_UNDEFINED, "Wd"),
    OWN("vec_ext_v2di", X86_EXTRACT, "xVx#i"), OWN("vec_ext_v4sf", X86_EXTRACT, "fVf#i"),
    OWN("vec_ext_v4si", X86_EXTRACT, "iVi#i"), OWN("vec_ext_v8hi", X86_EXTRACT, "sVs#i"),
    OWN("vec_set_v8hi", X86_INSERT, "VsVss#i"), X86("wbinvd", "wbinvd", "v"),
    X86("writeeflags_u64", "flags.write.u64", "vX"), OWN("pause", PAUSE, "v"),

    NEEDS("mmx"),
    X86("emms", "mmx.emms", "v"), X86("maskmovq", "mmx.maskmovq", "vMcMcv*"),
    X86("movntq", "mmx.movnt.dq", "vv*Mx"), X86("packssdw", "mmx.packssdw", "MsMiMi"),
    X86("packsswb", "mmx.packsswb", "McMsMs"), X86("packuswb", "mmx.packuswb", "McMsMs"),
    X86("paddb", "mmx.padd.b", "McMcMc"), X86("paddd", "mmx.padd.d", "MiMiMi"),
    X86("paddsb", "mmx.padds.b", "McMcMc"), X86("paddsw", "mmx.padds.w", "MsMsMs"),
    X86("paddusb", "mmx.paddus.b", "McMcMc"), X86("paddusw", "mmx.paddus.w", "MsMsMs"),
    X86("paddw", "mmx.padd.w", "MsMsMs"), X86("pand", "mmx.pand", "MxMxMx"),
    X86("pandn", "mmx.pandn", "MxMxMx"), X86("pcmpeqb", "mmx.pcmpeq.b", "McMcMc"),
    X86("pcmpeqd", "mmx.pcmpeq.d", "MiMiMi"), X86("pcmpeqw", "mmx.pcmpeq.w", "MsMsMs"),
    X86("pcmpgtb", "mmx.pcmpgt.b", "McMcMc"), X86("pcmpgtd", "mmx.pcmpgt.d", "MiMiMi"),
    X86("pcmpgtw", "mmx.pcmpgt.w", "MsMsMs"), X86("pmaddwd", "mmx.pmadd.wd", "MiMsMs"),
    X86("pmulhw", "mmx.pmulh.w", "MsMsMs"), X86("pmullw", "mmx.pmull.w", "MsMsMs"),
    X86("por", "mmx.por", "MxMxMx"), X86("pslld", "mmx.psll.d", "MiMiMx"),
    X86("pslldi", "mmx.pslli.d", "MiMii"), X86("psllq", "mmx.psll.q", "MxMxMx"),
    X86("psllqi", "mmx.pslli.q", "MxMxi"), X86("psllw", "mmx.psll.w", "MsMsMx"),
    X86("psllwi", "mmx.pslli.w", "MsMsi"), X86("psrad", "mmx.psra.d", "MiMiMx"),
    X86("psradi", "mmx.psrai.d", "MiMii"), X86("psraw", "mmx.psra.w", "MsMsMx"),
    X86("psrawi", "mmx.psrai.w", "MsMsi"), X86("psrld", "mmx.psrl.d", "MiMiMx"),
    X86("psrldi", "mmx.psrli.d", "MiMii"), X86("psrlq", "mmx.psrl.q", "MxMxMx"),
    X86("psrlqi", "mmx.psrli.q", "MxMxi"), X86("psrlw", "mmx.psrl.w", "MsMsMx"),
    X86("psrlwi", "mmx.psrli.w", "MsMsi"), X86("psubb", "mmx.psub.b", "McMcMc"),
    X86("psubd", "mmx.psub.d", "MiMiMi"), X86("psubsb", "mmx.psubs.b", "McMcMc"),
    X86("psubsw", "mmx.psubs.w", "MsMsMs"), X86("psubusb", "mmx.psubus.b", "McMcMc"),
    X86("psubusw", "mmx.psubus.w", "MsMsMs"), X86("psubw", "mmx.psub.w", "MsMsMs"),
    X86("punpckhbw", "mmx.punpckhbw", "McMcMc"), X86("punpckhdq", "mmx.punpckhdq", "MiMiMi"),
    X86("punpckhwd", "mmx.punpckhwd", "MsMsMs"), X86("punpcklbw", "mmx.punpcklbw", "McMcMc"),
    X86("punpckldq", "mmx.punpckldq", "MiMiMi"), X86("punpcklwd", "mmx.punpcklwd", "MsMsMs"),
    X86("pxor", "mmx.pxor", "MxMxMx"), OWN("vec_ext_v2si", X86_EXTRACT, "iMi#i"),
    OWN("vec_init_v2si", X86_BUILD, "Miii"), OWN("vec_init_v4hi", X86_BUILD, "Msssss"),
    OWN("vec_init_v8qi", X86_BUILD, "Mccccccccc"),

    NEEDS("sse"),
    X86("cvtpi2ps", "sse.cvtpi2ps", "VfVfMi"), X86("cvtps2pi", "sse.cvtps2pi", "MiVf"),
    X86("cvttps2pi", "sse.cvttps2pi", "MiVf"), X86("pavgb", "mmx.pavg.b", "McMcMc"),
    X86("pavgw", "mmx.pavg.w", "MsMsMs"), X86("pmaxsw", "mmx.pmaxs.w", "MsMsMs"),
    X86("pmaxub", "mmx.pmaxu.b", "McMcMc"), X86("pminsw", "mmx.pmins.w", "MsMsMs"),
    X86("pminub", "mmx.pminu.b", "McMcMc"), X86("pmovmskb", "mmx.pmovmskb", "iMc"),
    X86("pmulhuw", "mmx.pmulhu.w", "MsMsMs"), X86("psadbw", "mmx.psad.bw", "MsMcMc"),
    X86("pshufw", "sse.pshuf.w", "MsMs#c"), X86("vec_ext_v4hi", "mmx.pextr.w", "iMs#i"),
    X86("vec_set_v4hi", "mmx.pinsr.w", "MsMsi#i"),
    LLVM("getcsr", "x86.sse.stmxcsr", "I", X86_GET_STATE),
    LLVM("setcsr", "x86.sse.ldmxcsr", "vI", X86_SET_STATE),

    NEEDS("sse2"),
    X86("cvtpd2pi", "sse.cvtpd2pi", "MiVd"), X86("cvtpi2pd", "sse.cvtpi2pd", "VdMi"),
    X86("cvttpd2pi", "sse.cvttpd2pi", "MiVd"), X86("paddq", "mmx.padd.q", "MxMxMx"),
    X86("pmuludq", "mmx.pmulu.dq", "MxMiMi"), X86("psubq", "mmx.psub.q", "MxMxMx"),

    NEEDS("sse3"),
    X86("addsubpd", "sse3.addsub.pd", "VdVdVd"), X86("addsubps", "sse3.addsub.ps", "VfVfVf"),
    X86("haddpd", "sse3.hadd.pd", "VdVdVd"), X86("haddps", "sse3.hadd.ps", "VfVfVf"),
    X86("hsubpd", "sse3.hsub.pd", "VdVdVd"), X86("hsubps", "sse3.hsub.ps", "VfVfVf"),
    X86("lddqu", "sse3.ldu.dq", "VcvK*"), X86("monitor", "sse3.monitor", "vvK*II"),
    X86("mwait", "sse3.mwait", "vII"),

    NEEDS("ssse3"),
    X86("pabsb", "ssse3.pabs.b", "McMc"), X86("pabsd", "ssse3.pabs.d", "MiMi"),
    X86("pabsw", "ssse3.pabs.w", "MsMs"), X86("palignr", "mmx.palignr.b", "McMcMc#c"),
    OWN("palignr128", X86_ALIGN_BYTES, "VcVcVc#i"), X86("phaddd", "ssse3.phadd.d", "MiMiMi"),
    X86("phaddd128", "ssse3.phadd.d.128", "ViViVi"), X86("phaddsw", "ssse3.phadd.sw", "MsMsMs"),
    X86("phaddsw128", "ssse3.phadd.sw.128", "VsVsVs"), X86("phaddw", "ssse3.phadd.w", "MsMsMs"),
    X86("phaddw128", "ssse3.phadd.w.128", "VsVsVs"), X86("phsubd", "ssse3.phsub.d", "MiMiMi"),
    X86("phsubd128", "ssse3.phsub.d.128", "ViViVi"), X86("phsubsw", "ssse3.phsub.sw", "MsMsMs"),
    X86("phsubsw128", "ssse3.phsub.sw.128", "VsVsVs"), X86("phsubw", "ssse3.phsub.w", "MsMsMs"),
    X86("phsubw128", "ssse3.phsub.w.128", "VsVsVs"),
    X86("pmaddubsw", "ssse3.pmadd.ub.sw", "McMcMc"),
    X86("pmaddubsw128", "ssse3.pmadd.ub.sw.128", "VsVcVc"),
    X86("pmulhrsw", "ssse3.pmul.hr.sw", "MsMsMs"),
    X86("pmulhrsw128", "ssse3.pmul.hr.sw.128", "VsVsVs"), X86("pshufb", "ssse3.pshuf.b", "McMcMc"),
    X86("pshufb128", "ssse3.pshuf.b.128", "VcVcVc"), X86("psignb", "ssse3.psign.b", "McMcMc"),
    X86("psignb128", "ssse3.psign.b.128", "VcVcVc"), X86("psignd", "ssse3.psign.d", "MiMiMi"),
    X86("psignd128", "ssse3.psign.d.128", "ViViVi"), X86("psignw", "ssse3.psign.w", "MsMsMs"),
    X86("psignw128", "ssse3.psign.w.128", "VsVsVs"),

    NEEDS("sse4.1"),
    OWN("blendpd", X86_BLEND, "VdVdVd#i"), OWN("blendps", X86_BLEND, "VfVfVf#i"),
    X86("blendvpd", "sse41.blendvpd", "VdVdVdVd"), X86("blendvps", "sse41.blendvps", "VfVfVfVf"),
    X86("dppd", "sse41.dppd", "VdVdVd#c"), X86("dpps", "sse41.dpps", "VfVfVf#c"),
    X86("insertps128", "sse41.insertps", "VfVfVf#c"),
    X86("mpsadbw128", "sse41.mpsadbw", "VsVcVc#c"), X86("packusdw128", "sse41.packusdw", "VsViVi"),
    X86("pblendvb128", "sse41.pblendvb", "VcVcVcVc"), OWN("pblendw128", X86_BLEND, "VsVsVs#i"),
    X86("phminposuw128", "sse41.phminposuw", "VsVs"), OWN("pmuldq128", X86_MULTIPLY_EVEN, "VxViVi"),
    X86("ptestc128", "sse41.ptestc", "iVxVx"), X86("ptestnzc128", "sse41.ptestnzc", "iVxVx"),
    X86("ptestz128", "sse41.ptestz", "iVxVx"), X86("roundpd", "sse41.round.pd", "VdVd#i"),
    X86("roundps", "sse41.round.ps", "VfVf#i"), X86("roundsd", "sse41.round.sd", "VdVdVd#i"),
    X86("roundss", "sse41.round.ss", "VfVfVf#i"), OWN("vec_ext_v16qi", X86_EXTRACT, "cVc#i"),
    OWN("vec_set_v16qi", X86_INSERT, "VcVcc#i"), OWN("vec_set_v2di", X86_INSERT, "VxVxx#i"),
    OWN("vec_set_v4si", X86_INSERT, "ViVii#i"),

    NEEDS("sse4.2"),
    X86("pcmpestri128", "sse42.pcmpestri128", "iVciVci#c"),
    X86("pcmpestria128", "sse42.pcmpestria128", "iVciVci#c"),
    X86("pcmpestric128", "sse42.pcmpestric128", "iVciVci#c"),
    X86("pcmpestrio128", "sse42.pcmpestrio128", "iVciVci#c"),
    X86("pcmpestris128", "sse42.pcmpestris128", "iVciVci#c"),
    X86("pcmpestriz128", "sse42.pcmpestriz128", "iVciVci#c"),
    X86("pcmpestrm128", "sse42.pcmpestrm128", "VcVciVci#c"),
    X86("pcmpistri128", "sse42.pcmpistri128", "iVcVc#c"),
    X86("pcmpistria128", "sse42.pcmpistria128", "iVcVc#c"),
    X86("pcmpistric128", "sse42.pcmpistric128", "iVcVc#c"),
    X86("pcmpistrio128", "sse42.pcmpistrio128", "iVcVc#c"),
    X86("pcmpistris128", "sse42.pcmpistris128", "iVcVc#c"),
    X86("pcmpistriz128", "sse42.pcmpistriz128", "iVcVc#c"),
    X86("pcmpistrm128", "sse42.pcmpistrm128", "VcVcVc#c"),

    NEEDS("avx"),
    X86("addsubpd256", "avx.addsub.pd.256", "WdWdWd"),
    X86("addsubps256", "avx.addsub.ps.256", "WfWfWf"), OWN("blendpd256", X86_BLEND, "WdWdWd#i"),
    OWN("blendps256", X86_BLEND, "WfWfWf#i"), X86("blendvpd256", "avx.blendv.pd.256", "WdWdWdWd"),
    X86("blendvps256", "avx.blendv.ps.256", "WfWfWfWf"),
    X86("cmppd256", "avx.cmp.pd.256", "WdWdWd#c"), X86("cmpps256", "avx.cmp.ps.256", "WfWfWf#c"),
    X86("cvtpd2dq256", "avx.cvt.pd2dq.256", "ViWd"),
    X86("cvtpd2ps256", "avx.cvt.pd2.ps.256", "VfWd"),
    X86("cvtps2dq256", "avx.cvt.ps2dq.256", "WiWf"),
    X86("cvttpd2dq256", "avx.cvtt.pd2dq.256", "ViWd"),
    X86("cvttps2dq256", "avx.cvtt.ps2dq.256", "WiWf"), X86("dpps256", "avx.dp.ps.256", "WfWfWf#c"),
    X86("haddpd256", "avx.hadd.pd.256", "WdWdWd"), X86("haddps256", "avx.hadd.ps.256", "WfWfWf"),
    X86("hsubpd256", "avx.hsub.pd.256", "WdWdWd"), X86("hsubps256", "avx.hsub.ps.256", "WfWfWf"),
    X86("lddqu256", "avx.ldu.dq.256", "WcvK*"), X86("maskloadpd", "avx.maskload.pd", "VdvK*Vx"),
    X86("maskloadpd256", "avx.maskload.pd.256", "WdvK*Wx"),
    X86("maskloadps", "avx.maskload.ps", "VfvK*Vi"),
    X86("maskloadps256", "avx.maskload.ps.256", "WfvK*Wi"),
    X86("maskstorepd", "avx.maskstore.pd", "vv*VxVd"),
    X86("maskstorepd256", "avx.maskstore.pd.256", "vv*WxWd"),
    X86("maskstoreps", "avx.maskstore.ps", "vv*ViVf"),
    X86("maskstoreps256", "avx.maskstore.ps.256", "vv*WiWf"),
    X86("maxpd256", "avx.max.pd.256", "WdWdWd"), X86("maxps256", "avx.max.ps.256", "WfWfWf"),
    X86("minpd256", "avx.min.pd.256", "WdWdWd"), X86("minps256", "avx.min.ps.256", "WfWfWf"),
    X86("movmskpd256", "avx.movmsk.pd.256", "iWd"), X86("movmskps256", "avx.movmsk.ps.256", "iWf"),
    X86("ptestc256", "avx.ptestc.256", "iWxWx"), X86("ptestnzc256", "avx.ptestnzc.256", "iWxWx"),
    X86("ptestz256", "avx.ptestz.256", "iWxWx"), X86("rcpps256", "avx.rcp.ps.256", "WfWf"),
    X86("roundpd256", "avx.round.pd.256", "WdWd#i"),
    X86("roundps256", "avx.round.ps.256", "WfWf#i"), X86("rsqrtps256", "avx.rsqrt.ps.256", "WfWf"),
    OWN("shufpd256", X86_PERMUTE, "WdWdWd#i"), OWN("shufps256", X86_PERMUTE, "WfWfWf#i"),
    LLVM("sqrtpd256", "sqrt.v4f64", "WdWd", INTRINSIC),
    LLVM("sqrtps256", "sqrt.v8f32", "WfWf", INTRINSIC), OWN("vec_ext_v16hi", X86_EXTRACT, "sWs#i"),
    OWN("vec_ext_v32qi", X86_EXTRACT, "cWc#i"), OWN("vec_ext_v4di", X86_EXTRACT, "xWx#i"),
    OWN("vec_ext_v8si", X86_EXTRACT, "iWi#i"), OWN("vec_set_v16hi", X86_INSERT, "WsWss#i"),
    OWN("vec_set_v32qi", X86_INSERT, "WcWcc#i"), OWN("vec_set_v4di", X86_INSERT, "WxWxx#i"),
    OWN("vec_set_v8si", X86_INSERT, "WiWii#i"),
    OWN("vextractf128_pd256", X86_EXTRACT_LANE, "VdWd#i"),
    OWN("vextractf128_ps256", X86_EXTRACT_LANE, "VfWf#i"),
    OWN("vextractf128_si256", X86_EXTRACT_LANE, "ViWi#i"),
    OWN("vinsertf128_pd256", X86_INSERT_LANE, "WdWdVd#i"),
    OWN("vinsertf128_ps256", X86_INSERT_LANE, "WfWfVf#i"),
    OWN("vinsertf128_si256", X86_INSERT_LANE, "WiWiVi#i"),
    OWN("vperm2f128_pd256", X86_PERMUTE_LANES, "WdWdWd#i"),
    OWN("vperm2f128_ps256", X86_PERMUTE_LANES, "WfWfWf#i"),
    OWN("vperm2f128_si256", X86_PERMUTE_LANES, "WiWiWi#i"), OWN("vpermilpd", X86_PERMUTE, "VdVd#i"),
    OWN("vpermilpd256", X86_PERMUTE, "WdWd#i"), OWN("vpermilps", X86_PERMUTE, "VfVf#i"),
    OWN("vpermilps256", X86_PERMUTE, "WfWf#i"), X86("vpermilvarpd", "avx.vpermilvar.pd", "VdVdVx"),
    X86("vpermilvarpd256", "avx.vpermilvar.pd.256", "WdWdWx"),
    X86("vpermilvarps", "avx.vpermilvar.ps", "VfVfVi"),
    X86("vpermilvarps256", "avx.vpermilvar.ps.256", "WfWfWi"),
    X86("vtestcpd", "avx.vtestc.pd", "iVdVd"), X86("vtestcpd256", "avx.vtestc.pd.256", "iWdWd"),
    X86("vtestcps", "avx.vtestc.ps", "iVfVf"), X86("vtestcps256", "avx.vtestc.ps.256", "iWfWf"),
    X86("vtestnzcpd", "avx.vtestnzc.pd", "iVdVd"),
    X86("vtestnzcpd256", "avx.vtestnzc.pd.256", "iWdWd"),
    X86("vtestnzcps", "avx.vtestnzc.ps", "iVfVf"),
    X86("vtestnzcps256", "avx.vtestnzc.ps.256", "iWfWf"), X86("vtestzpd", "avx.vtestz.pd", "iVdVd"),
    X86("vtestzpd256", "avx.vtestz.pd.256", "iWdWd"), X86("vtestzps", "avx.vtestz.ps", "iVfVf"),
    X86("vtestzps256", "avx.vtestz.ps.256", "iWfWf"), X86("vzeroall", "avx.vzeroall", "v"),
    X86("vzeroupper", "avx.vzeroupper", "v"),

    NEEDS("avx2"),
    OWN("extract128i256", X86_EXTRACT_LANE, "VxWx#i"),
    X86("gatherd_d", "avx2.gather.d.d", "ViVivK*ViVi#c"),
    X86("gatherd_d256", "avx2.gather.d.d.256", "WiWivK*WiWi#c"),
    X86("gatherd_pd", "avx2.gather.d.pd", "VdVdvK*ViVd#c"),
    X86("gatherd_pd256", "avx2.gather.d.pd.256", "WdWdvK*ViWd#c"),
    X86("gatherd_ps", "avx2.gather.d.ps", "VfVfvK*ViVf#c"),
    X86("gatherd_ps256", "avx2.gather.d.ps.256", "WfWfvK*WiWf#c"),
    X86("gatherd_q", "avx2.gather.d.q", "VxVxvK*ViVx#c"),
    X86("gatherd_q256", "avx2.gather.d.q.256", "WxWxvK*ViWx#c"),
    X86("gatherq_d", "avx2.gather.q.d", "ViVivK*VxVi#c"),
    X86("gatherq_d256", "avx2.gather.q.d.256", "ViVivK*WxVi#c"),
    X86("gatherq_pd", "avx2.gather.q.pd", "VdVdvK*VxVd#c"),
    X86("gatherq_pd256", "avx2.gather.q.pd.256", "WdWdvK*WxWd#c"),
    X86("gatherq_ps", "avx2.gather.q.ps", "VfVfvK*VxVf#c"),
    X86("gatherq_ps256", "avx2.gather.q.ps.256", "VfVfvK*WxVf#c"),
    X86("gatherq_q", "avx2.gather.q.q", "VxVxvK*VxVx#c"),
    X86("gatherq_q256", "avx2.gather.q.q.256", "WxWxvK*WxWx#c"),
    OWN("insert128i256", X86_INSERT_LANE, "WxWxVx#i"),
    X86("maskloadd", "avx2.maskload.d", "VivK*Vi"),
    X86("maskloadd256", "avx2.maskload.d.256", "WivK*Wi"),
    X86("maskloadq", "avx2.maskload.q", "VxvK*Vx"),
    X86("maskloadq256", "avx2.maskload.q.256", "WxvK*Wx"),
    X86("maskstored", "avx2.maskstore.d", "vv*ViVi"),
    X86("maskstored256", "avx2.maskstore.d.256", "vv*WiWi"),
    X86("maskstoreq", "avx2.maskstore.q", "vv*VxVx"),
    X86("maskstoreq256", "avx2.maskstore.q.256", "vv*WxWx"),
    X86("mpsadbw256", "avx2.mpsadbw", "WsWcWc#c"), X86("packssdw256", "avx2.packssdw", "WsWiWi"),
    X86("packsswb256", "avx2.packsswb", "WcWsWs"), X86("packusdw256", "avx2.packusdw", "WsWiWi"),
    X86("packuswb256", "avx2.packuswb", "WcWsWs"), OWN("palignr256", X86_ALIGN_BYTES, "WcWcWc#i"),
    X86("pavgb256", "avx2.pavg.b", "WcWcWc"), X86("pavgw256", "avx2.pavg.w", "WsWsWs"),
    OWN("pblendd128", X86_BLEND, "ViViVi#i"), OWN("pblendd256", X86_BLEND, "WiWiWi#i"),
    X86("pblendvb256", "avx2.pblendvb", "WcWcWcWc"), OWN("pblendw256", X86_BLEND, "WsWsWs#i"),
    OWN("permdf256", X86_PERMUTE_ACROSS, "WdWd#i"), OWN("permdi256", X86_PERMUTE_ACROSS, "WxWx#i"),
    OWN("permti256", X86_PERMUTE_LANES, "WxWxWx#i"), X86("permvarsf256", "avx2.permps", "WfWfWi"),
    X86("permvarsi256", "avx2.permd", "WiWiWi"), X86("phaddd256", "avx2.phadd.d", "WiWiWi"),
    X86("phaddsw256", "avx2.phadd.sw", "WsWsWs"), X86("phaddw256", "avx2.phadd.w", "WsWsWs"),
    X86("phsubd256", "avx2.phsub.d", "WiWiWi"), X86("phsubsw256", "avx2.phsub.sw", "WsWsWs"),
    X86("phsubw256", "avx2.phsub.w", "WsWsWs"), X86("pmaddubsw256", "avx2.pmadd.ub.sw", "WsWcWc"),
    X86("pmaddwd256", "avx2.pmadd.wd", "WiWsWs"), X86("pmovmskb256", "avx2.pmovmskb", "iWc"),
    OWN("pmuldq256", X86_MULTIPLY_EVEN, "WxWiWi"), X86("pmulhrsw256", "avx2.pmul.hr.sw", "WsWsWs"),
    X86("pmulhuw256", "avx2.pmulhu.w", "WsWsWs"), X86("pmulhw256", "avx2.pmulh.w", "WsWsWs"),
    OWN("pmuludq256", X86_MULTIPLY_EVEN, "WxWIWI"), X86("psadbw256", "avx2.psad.bw", "WxWcWc"),
    X86("pshufb256", "avx2.pshuf.b", "WcWcWc"), OWN("pshufd256", X86_PERMUTE, "WiWi#i"),
    OWN("pshufhw256", X86_PERMUTE_HIGH, "WsWs#i"), OWN("pshuflw256", X86_PERMUTE_LOW, "WsWs#i"),
    X86("psignb256", "avx2.psign.b", "WcWcWc"), X86("psignd256", "avx2.psign.d", "WiWiWi"),
    X86("psignw256", "avx2.psign.w", "WsWsWs"), X86("pslld256", "avx2.psll.d", "WiWiVi"),
    X86("pslldi256", "avx2.pslli.d", "WiWii"),
    OWN("pslldqi256_byteshift", X86_SHIFT_BYTES_LEFT, "WcWc#i"),
    X86("psllq256", "avx2.psll.q", "WxWxVx"), X86("psllqi256", "avx2.pslli.q", "WxWxi"),
    X86("psllv2di", "avx2.psllv.q", "VxVxVx"), X86("psllv4di", "avx2.psllv.q.256", "WxWxWx"),
    X86("psllv4si", "avx2.psllv.d", "ViViVi"), X86("psllv8si", "avx2.psllv.d.256", "WiWiWi"),
    X86("psllw256", "avx2.psll.w", "WsWsVs"), X86("psllwi256", "avx2.pslli.w", "WsWsi"),
    X86("psrad256", "avx2.psra.d", "WiWiVi"), X86("psradi256", "avx2.psrai.d", "WiWii"),
    X86("psrav4si", "avx2.psrav.d", "ViViVi"), X86("psrav8si", "avx2.psrav.d.256", "WiWiWi"),
    X86("psraw256", "avx2.psra.w", "WsWsVs"), X86("psrawi256", "avx2.psrai.w", "WsWsi"),
    X86("psrld256", "avx2.psrl.d", "WiWiVi"), X86("psrldi256", "avx2.psrli.d", "WiWii"),
    OWN("psrldqi256_byteshift", X86_SHIFT_BYTES_RIGHT, "WcWc#i"),
    X86("psrlq256", "avx2.psrl.q", "WxWxVx"), X86("psrlqi256", "avx2.psrli.q", "WxWxi"),
    X86("psrlv2di", "avx2.psrlv.q", "VxVxVx"), X86("psrlv4di", "avx2.psrlv.q.256", "WxWxWx"),
    X86("psrlv4si", "avx2.psrlv.d", "ViViVi"), X86("psrlv8si", "avx2.psrlv.d.256", "WiWiWi"),
    X86("psrlw256", "avx2.psrl.w", "WsWsVs"), X86("psrlwi256", "avx2.psrli.w", "WsWsi"),

    NEEDS("aes"),
    X86("aesdec128", "aesni.aesdec", "VxVxVx"), X86("aesdeclast128", "aesni.aesdeclast", "VxVxVx"),
    X86("aesenc128", "aesni.aesenc", "VxVxVx"), X86("aesenclast128", "aesni.aesenclast", "VxVxVx"),
    X86("aesimc128", "aesni.aesimc", "VxVx"),
    X86("aeskeygenassist128", "aesni.aeskeygenassist", "VxVx#c"),

    NEEDS("bmi"),
    X86("bextr_u32", "bmi.bextr.32", "III"), X86("bextr_u64", "bmi.bextr.64", "XXX"),

    NEEDS("bmi2"),
    X86("bzhi_di", "bmi.bzhi.64", "XXX"), X86("bzhi_si", "bmi.bzhi.32", "III"),
    X86("pdep_di", "bmi.pdep.64", "XXX"), X86("pdep_si", "bmi.pdep.32", "III"),
    X86("pext_di", "bmi.pext.64", "XXX"), X86("pext_si", "bmi.pext.32", "III"),

    NEEDS("crc32"),
    X86("crc32di", "sse42.crc32.64.64", "XXX"), X86("crc32hi", "sse42.crc32.32.16", "II2"),
    X86("crc32qi", "sse42.crc32.32.8", "II1"), X86("crc32si", "sse42.crc32.32.32", "III"),

    NEEDS("f16c"),
    OWN("vcvtph2ps", X86_WIDEN, "VfVh"), OWN("vcvtph2ps256", X86_WIDEN, "WfVh"),
    X86("vcvtps2ph", "vcvtps2ph.128", "VsVf#i"), X86("vcvtps2ph256", "vcvtps2ph.256", "VsWf#i"),

    NEEDS("fma"),
    LLVM("vfmaddpd", "fma.v2f64", "VdVdVdVd", INTRINSIC),
    LLVM("vfmaddpd256", "fma.v4f64", "WdWdWdWd", INTRINSIC),
    LLVM("vfmaddps", "fma.v4f32", "VfVfVfVf", INTRINSIC),
    LLVM("vfmaddps256", "fma.v8f32", "WfWfWfWf", INTRINSIC),
    LLVM("vfmaddsd3", "fma.f64", "VdVdVdVd", X86_LOWEST),
    LLVM("vfmaddss3", "fma.f32", "VfVfVfVf", X86_LOWEST),
    X86("vfmaddsubpd", "fma.vfmaddsub.pd", "VdVdVdVd"),
    X86("vfmaddsubpd256", "fma.vfmaddsub.pd.256", "WdWdWdWd"),
    X86("vfmaddsubps", "fma.vfmaddsub.ps", "VfVfVfVf"),
    X86("vfmaddsubps256", "fma.vfmaddsub.ps.256", "WfWfWfWf"),

    NEEDS("fsgsbase"),
    X86("rdfsbase32", "rdfsbase.32", "I"), X86("rdfsbase64", "rdfsbase.64", "X"),
    X86("rdgsbase32", "rdgsbase.32", "I"), X86("rdgsbase64", "rdgsbase.64", "X"),
    X86("wrfsbase32", "wrfsbase.32", "vI"), X86("wrfsbase64", "wrfsbase.64", "vX"),
    X86("wrgsbase32", "wrgsbase.32", "vI"), X86("wrgsbase64", "wrgsbase.64", "vX"),

    NEEDS("lzcnt"),
    OWN("lzcnt_u16", CLZ, "22"), OWN("lzcnt_u32", CLZ, "II"), OWN("lzcnt_u64", CLZ, "XX"),

    NEEDS("pclmul"),
    X86("pclmulqdq128", "pclmulqdq", "VxVxVx#c"),

    NEEDS("rdpid"),
    X86("rdpid", "rdpid", "I"),

    NEEDS("sha"),
    X86("sha1msg1", "sha1msg1", "ViViVi"), X86("sha1msg2", "sha1msg2", "ViViVi"),
    X86("sha1nexte", "sha1nexte", "ViViVi"), X86("sha1rnds4", "sha1rnds4", "ViViVi#c"),
    X86("sha256msg1", "sha256msg1", "ViViVi"), X86("sha256msg2", "sha256msg2", "ViViVi"),
    X86("sha256rnds2", "sha256rnds2", "ViViViVi"),

    NEEDS("xsave"),
    X86("xgetbv", "xgetbv", "XI"),
};
// clang-format on

static const char *next_field(const char *field)
{
    return field + strlen(field) + 1;
}

static bool find_in_groups(const BuiltinGroup *group, const char *name, BuiltinInfo *info)
{
    for (; group->rows; group++) {
        for (const char *row = group->rows; *row; row = next_field(next_field(next_field(row)))) {
            if (strcmp(row, name) != 0)
                continue;
            *info = (BuiltinInfo){.builtin = group->builtin,
                                  .flags = BUILTIN_X86_ONLY,
                                  .signature = next_field(next_field(row)),
                                  .symbol = next_field(row),
                                  .feature = group->features,
                                  .recipe = group->recipe};
            return true;
        }
    }
    return false;
}

bool builtin_find_x86(const char *name, BuiltinInfo *info)
{
    const char *feature = NULL;
    for (const Entry *entry = entries; entry != entries + COUNT_OF(entries); entry++) {
        if (!entry->name) {
            feature = entry->symbol;
        } else if (entry->name[0] == name[0] && strcmp(entry->name, name) == 0) {
            *info = (BuiltinInfo){.builtin = entry->builtin,
                                  .flags = BUILTIN_X86_ONLY,
                                  .signature = entry->signature,
                                  .symbol = entry->symbol ? entry->symbol : entry->name,
                                  .feature = feature,
                                  .detail = entry->detail};
            return true;
        }
    }
    return find_in_groups(builtin_groups_avx512, name, info) ||
           find_in_groups(builtin_groups_avx512vl, name, info);
}
