// The builtins for AVX-512 on whole registers and masks, and for some small extensions.
#include "ast/builtin_group.h"

// clang-format off
const BuiltinGroup builtin_groups_avx512[] = {
    {NULL, BY("(r0*)"), ROW("rdtscp", "llvm.x86.rdtscp", "XI*")},
    {"avx2", DIRECT, X("vpdpbusd128", "vpdpbusd.128", "ViViViVi")
     X("vpdpbusd256", "vpdpbusd.256", "WiWiWiWi") X("vpdpbusds128", "vpdpbusds.128", "ViViViVi")
     X("vpdpbusds256", "vpdpbusds.256", "WiWiWiWi") X("vpdpwssd128", "vpdpwssd.128", "ViViViVi")
     X("vpdpwssd256", "vpdpwssd.256", "WiWiWiWi") X("vpdpwssds128", "vpdpwssds.128", "ViViViVi")
     X("vpdpwssds256", "vpdpwssds.256", "WiWiWiWi")},
    {"avx512bitalg", DIRECT, ROW("vpopcntb_512", "llvm.ctpop.v64i8", "ZcZc")
     ROW("vpopcntw_512", "llvm.ctpop.v32i16", "ZsZs")},
    {"avx512bitalg", BY("(01]b2&"), X("vpshufbitqmb512_mask", "vpshufbitqmb.512", "XZcZcX")},
    {"avx512bw", BY("0k12?"), BARE("selectb_512", "ZcXZcZc") BARE("selectw_512", "ZsIZsZs")},
    {"avx512bw", AS(ALIGN_BYTES), BARE("palignr512", "ZcZcZc#i")},
    {"avx512bw", DIRECT, X("dbpsadbw512", "dbpsadbw.512", "ZsZcZc#i")
     X("packssdw512", "packssdw.512", "ZsZiZi") X("packsswb512", "packsswb.512", "ZcZsZs")
     X("packusdw512", "packusdw.512", "ZsZiZi") X("packuswb512", "packuswb.512", "ZcZsZs")
     X("pavgb512", "pavg.b.512", "ZcZcZc") X("pavgw512", "pavg.w.512", "ZsZsZs")
     X("permvarhi512", "permvar.hi.512", "ZsZsZs") X("pmaddubsw512", "pmaddubs.w.512", "ZsZcZc")
     X("pmaddwd512", "pmaddw.d.512", "ZiZsZs") X("pmovswb512_mask", "mask.pmovs.wb.512", "WcZsWcI")
     X("pmovswb512mem_mask", "mask.pmovs.wb.mem.512", "vv*ZsI")
     X("pmovuswb512_mask", "mask.pmovus.wb.512", "WcZsWcI")
     X("pmovuswb512mem_mask", "mask.pmovus.wb.mem.512", "vv*ZsI")
     X("pmovwb512mem_mask", "mask.pmov.wb.mem.512", "vv*ZsI")
     X("pmulhrsw512", "pmul.hr.sw.512", "ZsZsZs") X("pmulhuw512", "pmulhu.w.512", "ZsZsZs")
     X("pmulhw512", "pmulh.w.512", "ZsZsZs") X("psadbw512", "psad.bw.512", "ZxZcZc")
     X("pshufb512", "pshuf.b.512", "ZcZcZc") X("psllv32hi", "psllv.w.512", "ZsZsZs")
     X("psllw512", "psll.w.512", "ZsZsVs") X("psllwi512", "pslli.w.512", "ZsZsi")
     X("psrav32hi", "psrav.w.512", "ZsZsZs") X("psraw512", "psra.w.512", "ZsZsVs")
     X("psrawi512", "psrai.w.512", "ZsZsi") X("psrlv32hi", "psrlv.w.512", "ZsZsZs")
     X("psrlw512", "psrl.w.512", "ZsZsVs") X("psrlwi512", "psrli.w.512", "ZsZsi")
     X("vpermi2varhi512", "vpermi2var.hi.512", "ZsZsZsZs")},
    {"avx512bw", AS(PERMUTE_HIGH), BARE("pshufhw512", "ZsZs#i")},
    {"avx512bw", AS(PERMUTE_LOW), BARE("pshuflw512", "ZsZs#i")},
    {"avx512bw", AS(SHIFT_BYTES_LEFT), BARE("pslldqi512_byteshift", "ZcZc#i")},
    {"avx512bw", AS(SHIFT_BYTES_RIGHT), BARE("psrldqi512_byteshift", "ZcZc#i")},
    {"avx512bw", BY("(0a2k1)"), ROW("loaddquhi512_mask", "llvm.masked.load.v32i16.p0", "ZsvK*ZsI")
     ROW("loaddquqi512_mask", "llvm.masked.load.v64i8.p0", "ZcvK*ZcX")},
    {"avx512bw", BY("(0k)"), ROW("cvtmask2b512", "sext", "ZcX") ROW("cvtmask2w512", "sext", "ZsI")},
    {"avx512bw", BY("(0k1k)"), X("ktestcdi", "ktestc.q", "iXX") X("ktestcsi", "ktestc.d", "iII")
     X("ktestzdi", "ktestz.q", "iXX") X("ktestzsi", "ktestz.d", "iII")},
    {"avx512bw", BY("(0k1k]b"), X("kadddi", "kadd.q", "XXX") X("kaddsi", "kadd.d", "III")},
    {"avx512bw", BY("(0y]b"), ROW("cvtb2mask512", "icmp slt", "XZc")
     ROW("cvtw2mask512", "icmp slt", "IZs")},
    {"avx512bw", BY("(10a2k)"), ROW("storedquhi512_mask", "llvm.masked.store.v32i16.p0", "vv*ZsI")
     ROW("storedquqi512_mask", "llvm.masked.store.v64i8.p0", "vv*ZcX")},
    {"avx512bw", BY("0"), BARE("kmovd", "II") BARE("kmovq", "XX")},
    {"avx512bw", BY("01&"), BARE("kanddi", "XXX") BARE("kandsi", "III")},
    {"avx512bw", BY("01^"), BARE("kxordi", "XXX") BARE("kxorsi", "III")},
    {"avx512bw", BY("01u"), BARE("kunpckdi", "XXX") BARE("kunpcksi", "III")},
    {"avx512bw", BY("01|"), BARE("kordi", "XXX") BARE("korsi", "III")},
    {"avx512bw", BY("01|!"), BARE("kortestzdi", "iXX") BARE("kortestzsi", "iII")},
    {"avx512bw", BY("01|~!"), BARE("kortestcdi", "iXX") BARE("kortestcsi", "iII")},
    {"avx512bw", BY("0<"), BARE("kshiftlidi", "XX#I") BARE("kshiftlisi", "II#I")},
    {"avx512bw", BY("0>"), BARE("kshiftridi", "XX#I") BARE("kshiftrisi", "II#I")},
    {"avx512bw", BY("0~"), BARE("knotdi", "XX") BARE("knotsi", "II")},
    {"avx512bw", BY("0~1&"), BARE("kandndi", "XXX") BARE("kandnsi", "III")},
    {"avx512bw", BY("0~1^"), BARE("kxnordi", "XXX") BARE("kxnorsi", "III")},
    {"avx512bw", BY("2k(0)1?"), ROW("pmovwb512_mask", "trunc", "WcZsWcI")},
    {"avx512bw", BY("cb3&"), ROW("cmpb512_mask", "s", "XZcZc#iX")
     ROW("cmpw512_mask", "s", "IZsZs#iI") ROW("ucmpb512_mask", "u", "XZcZc#iX")
     ROW("ucmpw512_mask", "u", "IZsZs#iI")},
    {"avx512cd", DIRECT, X("vpconflictdi_512", "conflict.q.512", "ZxZx")
     X("vpconflictsi_512", "conflict.d.512", "ZiZi")},
    {"avx512cd", BY("(0f)"), ROW("vplzcntd_512", "llvm.ctlz.v16i32", "ZiZi")
     ROW("vplzcntq_512", "llvm.ctlz.v8i64", "ZxZx")},
    {"avx512dq", AS(INSERT_LANE), BARE("insertf32x8", "ZfZfWf#i") BARE("insertf64x2_512", "ZdZdVd#i")
     BARE("inserti32x8", "ZiZiWi#i") BARE("inserti64x2_512", "ZxZxVx#i")},
    {"avx512dq", DIRECT, X("cvtpd2qq512_mask", "mask.cvtpd2qq.512", "ZxZdZx1#i")
     X("cvtpd2uqq512_mask", "mask.cvtpd2uqq.512", "ZxZdZx1#i")
     X("cvtps2qq512_mask", "mask.cvtps2qq.512", "ZxWfZx1#i")
     X("cvtps2uqq512_mask", "mask.cvtps2uqq.512", "ZxWfZx1#i")
     X("cvttpd2qq512_mask", "mask.cvttpd2qq.512", "ZxZdZx1#i")
     X("cvttpd2uqq512_mask", "mask.cvttpd2uqq.512", "ZxZdZx1#i")
     X("cvttps2qq512_mask", "mask.cvttps2qq.512", "ZxWfZx1#i")
     X("cvttps2uqq512_mask", "mask.cvttps2uqq.512", "ZxWfZx1#i")
     X("fpclasssd_mask", "mask.fpclass.sd", "1Vd#i1")
     X("fpclassss_mask", "mask.fpclass.ss", "1Vf#i1")
     X("rangepd512_mask", "mask.range.pd.512", "ZdZdZd#iZd1#i")
     X("rangeps512_mask", "mask.range.ps.512", "ZfZfZf#iZf2#i")
     X("rangesd128_round_mask", "mask.range.sd", "VdVdVdVd1#i#i")
     X("rangess128_round_mask", "mask.range.ss", "VfVfVfVf1#i#i")
     X("reducepd512_mask", "mask.reduce.pd.512", "ZdZd#iZd1#i")
     X("reduceps512_mask", "mask.reduce.ps.512", "ZfZf#iZf2#i")
     X("reducesd_mask", "mask.reduce.sd", "VdVdVdVd1#i#i")
     X("reducess_mask", "mask.reduce.ss", "VfVfVfVf1#i#i")},
    {"avx512dq", BY("(01]b2&"), X("fpclasspd512_mask", "fpclass.pd.512", "1Zd#i1")
     X("fpclassps512_mask", "fpclass.ps.512", "2Zf#i2")},
    {"avx512dq", BY("(0k)"), ROW("cvtmask2d512", "sext", "Zi2") ROW("cvtmask2q512", "sext", "Zx1")},
    {"avx512dq", BY("(0k1k)"), X("ktestchi", "ktestc.w", "i22") X("ktestcqi", "ktestc.b", "i11")
     X("ktestzhi", "ktestz.w", "i22") X("ktestzqi", "ktestz.b", "i11")},
    {"avx512dq", BY("(0k1k]b"), X("kaddhi", "kadd.w", "222") X("kaddqi", "kadd.b", "111")},
    {"avx512dq", BY("(0y]b"), ROW("cvtd2mask512", "icmp slt", "2Zi")
     ROW("cvtq2mask512", "icmp slt", "1Zx")},
    {"avx512dq", BY("0"), BARE("kmovb", "11")},
    {"avx512dq", BY("01&"), BARE("kandqi", "111")},
    {"avx512dq", BY("01^"), BARE("kxorqi", "111")},
    {"avx512dq", BY("01|"), BARE("korqi", "111")},
    {"avx512dq", BY("01|!"), BARE("kortestzqi", "i11")},
    {"avx512dq", BY("01|~!"), BARE("kortestcqi", "i11")},
    {"avx512dq", BY("0<"), BARE("kshiftliqi", "11#I")},
    {"avx512dq", BY("0>"), BARE("kshiftriqi", "11#I")},
    {"avx512dq", BY("0~"), BARE("knotqi", "11")},
    {"avx512dq", BY("0~1&"), BARE("kandnqi", "111")},
    {"avx512dq", BY("0~1^"), BARE("kxnorqi", "111")},
    {"avx512dq", BY("2k(03)1?"), X("cvtqq2pd512_mask", "sitofp.round.v8f64.v8i64", "ZdZxZd1#i")
     X("cvtqq2ps512_mask", "sitofp.round.v8f32.v8i64", "WfZxWf1#i")
     X("cvtuqq2pd512_mask", "uitofp.round.v8f64.v8i64", "ZdZxZd1#i")
     X("cvtuqq2ps512_mask", "uitofp.round.v8f32.v8i64", "WfZxWf1#i")},
    {"avx512dq", BY("3ke2?"), BARE("extractf32x8_mask", "WfZf#iWf1")
     BARE("extractf64x2_512_mask", "VdZd#iVd1") BARE("extracti32x8_mask", "WiZi#iWi1")
     BARE("extracti64x2_512_mask", "VxZx#iVx1")},
    {"avx512f", AS(ALIGN_ELEMENTS), BARE("alignd512", "ZiZiZi#i") BARE("alignq512", "ZxZxZx#i")},
    {"avx512f", AS(INSERT_LANE), BARE("insertf32x4", "ZfZfVf#i") BARE("insertf64x4", "ZdZdWd#i")
     BARE("inserti32x4", "ZiZiVi#i") BARE("inserti64x4", "ZxZxWx#i")},
    {"avx512f", DIRECT, X("addpd512", "add.pd.512", "ZdZdZd#i")
     X("addps512", "add.ps.512", "ZfZfZf#i")
     X("addsd_round_mask", "mask.add.sd.round", "VdVdVdVd1#i")
     X("addss_round_mask", "mask.add.ss.round", "VfVfVfVf1#i")
     X("cmpsd_mask", "mask.cmp.sd", "1VdVd#i1#i") X("cmpss_mask", "mask.cmp.ss", "1VfVf#i1#i")
     X("cvtpd2dq512_mask", "mask.cvtpd2dq.512", "WiZdWi1#i")
     X("cvtpd2ps512_mask", "mask.cvtpd2ps.512", "WfZdWf1#i")
     X("cvtpd2udq512_mask", "mask.cvtpd2udq.512", "WiZdWi1#i")
     X("cvtps2dq512_mask", "mask.cvtps2dq.512", "ZiZfZi2#i")
     X("cvtps2pd512_mask", "mask.cvtps2pd.512", "ZdWfZd1#i")
     X("cvtps2udq512_mask", "mask.cvtps2udq.512", "ZiZfZi2#i")
     X("cvtsd2ss_round_mask", "mask.cvtsd2ss.round", "VfVfVdVf1#i")
     X("cvtsi2sd64", "cvtsi2sd64", "VdVdx#i") X("cvtsi2ss32", "cvtsi2ss32", "VfVfi#i")
     X("cvtsi2ss64", "cvtsi2ss64", "VfVfx#i")
     X("cvtss2sd_round_mask", "mask.cvtss2sd.round", "VdVdVfVd1#i")
     X("cvttpd2dq512_mask", "mask.cvttpd2dq.512", "WiZdWi1#i")
     X("cvttpd2udq512_mask", "mask.cvttpd2udq.512", "WiZdWi1#i")
     X("cvttps2dq512_mask", "mask.cvttps2dq.512", "ZiZfZi2#i")
     X("cvttps2udq512_mask", "mask.cvttps2udq.512", "ZiZfZi2#i")
     X("cvtusi2sd64", "cvtusi642sd", "VdVdX#i") X("cvtusi2ss32", "cvtusi2ss", "VfVfI#i")
     X("cvtusi2ss64", "cvtusi642ss", "VfVfX#i") X("divpd512", "div.pd.512", "ZdZdZd#i")
     X("divps512", "div.ps.512", "ZfZfZf#i")
     X("divsd_round_mask", "mask.div.sd.round", "VdVdVdVd1#i")
     X("divss_round_mask", "mask.div.ss.round", "VfVfVfVf1#i")
     X("fixupimmpd512_mask", "mask.fixupimm.pd.512", "ZdZdZdZx#i1#i")
     X("fixupimmpd512_maskz", "maskz.fixupimm.pd.512", "ZdZdZdZx#i1#i")
     X("fixupimmps512_mask", "mask.fixupimm.ps.512", "ZfZfZfZi#i2#i")
     X("fixupimmps512_maskz", "maskz.fixupimm.ps.512", "ZfZfZfZi#i2#i")
     X("fixupimmsd_mask", "mask.fixupimm.sd", "VdVdVdVx#i1#i")
     X("fixupimmsd_maskz", "maskz.fixupimm.sd", "VdVdVdVx#i1#i")
     X("fixupimmss_mask", "mask.fixupimm.ss", "VfVfVfVi#i1#i")
     X("fixupimmss_maskz", "maskz.fixupimm.ss", "VfVfVfVi#i1#i")
     X("getexppd512_mask", "mask.getexp.pd.512", "ZdZdZd1#i")
     X("getexpps512_mask", "mask.getexp.ps.512", "ZfZfZf2#i")
     X("getexpsd128_round_mask", "mask.getexp.sd", "VdVdVdVd1#i")
     X("getexpss128_round_mask", "mask.getexp.ss", "VfVfVfVf1#i")
     X("getmantpd512_mask", "mask.getmant.pd.512", "ZdZd#iZd1#i")
     X("getmantps512_mask", "mask.getmant.ps.512", "ZfZf#iZf2#i")
     X("getmantsd_round_mask", "mask.getmant.sd", "VdVdVd#iVd1#i")
     X("getmantss_round_mask", "mask.getmant.ss", "VfVfVf#iVf1#i")
     X("maxpd512", "max.pd.512", "ZdZdZd#i") X("maxps512", "max.ps.512", "ZfZfZf#i")
     X("maxsd_round_mask", "mask.max.sd.round", "VdVdVdVd1#i")
     X("maxss_round_mask", "mask.max.ss.round", "VfVfVfVf1#i")
     X("minpd512", "min.pd.512", "ZdZdZd#i") X("minps512", "min.ps.512", "ZfZfZf#i")
     X("minsd_round_mask", "mask.min.sd.round", "VdVdVdVd1#i")
     X("minss_round_mask", "mask.min.ss.round", "VfVfVfVf1#i")
     X("mulpd512", "mul.pd.512", "ZdZdZd#i") X("mulps512", "mul.ps.512", "ZfZfZf#i")
     X("mulsd_round_mask", "mask.mul.sd.round", "VdVdVdVd1#i")
     X("mulss_round_mask", "mask.mul.ss.round", "VfVfVfVf1#i")
     X("permvardf512", "permvar.df.512", "ZdZdZx") X("permvardi512", "permvar.di.512", "ZxZxZx")
     X("permvarsf512", "permvar.sf.512", "ZfZfZi") X("permvarsi512", "permvar.si.512", "ZiZiZi")
     X("pmovdb512_mask", "mask.pmov.db.512", "VcZiVc2")
     X("pmovdb512mem_mask", "mask.pmov.db.mem.512", "vv*Zi2")
     X("pmovdw512_mask", "mask.pmov.dw.512", "WsZiWs2")
     X("pmovdw512mem_mask", "mask.pmov.dw.mem.512", "vv*Zi2")
     X("pmovqb512_mask", "mask.pmov.qb.512", "VcZxVc1")
     X("pmovqb512mem_mask", "mask.pmov.qb.mem.512", "vv*Zx1")
     X("pmovqd512mem_mask", "mask.pmov.qd.mem.512", "vv*Zx1")
     X("pmovqw512_mask", "mask.pmov.qw.512", "VsZxVs1")
     X("pmovqw512mem_mask", "mask.pmov.qw.mem.512", "vv*Zx1")
     X("pmovsdb512_mask", "mask.pmovs.db.512", "VcZiVc2")
     X("pmovsdb512mem_mask", "mask.pmovs.db.mem.512", "vv*Zi2")
     X("pmovsdw512_mask", "mask.pmovs.dw.512", "WsZiWs2")
     X("pmovsdw512mem_mask", "mask.pmovs.dw.mem.512", "vv*Zi2")
     X("pmovsqb512_mask", "mask.pmovs.qb.512", "VcZxVc1")
     X("pmovsqb512mem_mask", "mask.pmovs.qb.mem.512", "vv*Zx1")
     X("pmovsqd512_mask", "mask.pmovs.qd.512", "WiZxWi1")
     X("pmovsqd512mem_mask", "mask.pmovs.qd.mem.512", "vv*Zx1")
     X("pmovsqw512_mask", "mask.pmovs.qw.512", "VsZxVs1")
     X("pmovsqw512mem_mask", "mask.pmovs.qw.mem.512", "vv*Zx1")
     X("pmovusdb512_mask", "mask.pmovus.db.512", "VcZiVc2")
     X("pmovusdb512mem_mask", "mask.pmovus.db.mem.512", "vv*Zi2")
     X("pmovusdw512_mask", "mask.pmovus.dw.512", "WsZiWs2")
     X("pmovusdw512mem_mask", "mask.pmovus.dw.mem.512", "vv*Zi2")
     X("pmovusqb512_mask", "mask.pmovus.qb.512", "VcZxVc1")
     X("pmovusqb512mem_mask", "mask.pmovus.qb.mem.512", "vv*Zx1")
     X("pmovusqd512_mask", "mask.pmovus.qd.512", "WiZxWi1")
     X("pmovusqd512mem_mask", "mask.pmovus.qd.mem.512", "vv*Zx1")
     X("pmovusqw512_mask", "mask.pmovus.qw.512", "VsZxVs1")
     X("pmovusqw512mem_mask", "mask.pmovus.qw.mem.512", "vv*Zx1")
     X("pslld512", "psll.d.512", "ZiZiVi") X("pslldi512", "pslli.d.512", "ZiZii")
     X("psllq512", "psll.q.512", "ZxZxVx") X("psllqi512", "pslli.q.512", "ZxZxi")
     X("psllv16si", "psllv.d.512", "ZiZiZi") X("psllv8di", "psllv.q.512", "ZxZxZx")
     X("psrad512", "psra.d.512", "ZiZiVi") X("psradi512", "psrai.d.512", "ZiZii")
     X("psraq512", "psra.q.512", "ZxZxVx") X("psraqi512", "psrai.q.512", "ZxZxi")
     X("psrav16si", "psrav.d.512", "ZiZiZi") X("psrav8di", "psrav.q.512", "ZxZxZx")
     X("psrld512", "psrl.d.512", "ZiZiVi") X("psrldi512", "psrli.d.512", "ZiZii")
     X("psrlq512", "psrl.q.512", "ZxZxVx") X("psrlqi512", "psrli.q.512", "ZxZxi")
     X("psrlv16si", "psrlv.d.512", "ZiZiZi") X("psrlv8di", "psrlv.q.512", "ZxZxZx")
     X("rcp14pd512_mask", "rcp14.pd.512", "ZdZdZd1") X("rcp14ps512_mask", "rcp14.ps.512", "ZfZfZf2")
     X("rcp14sd_mask", "rcp14.sd", "VdVdVdVd1") X("rcp14ss_mask", "rcp14.ss", "VfVfVfVf1")
     ROW("reduce_fadd_pd512", "llvm.vector.reduce.fadd.v8f64", "ddZd")
     ROW("reduce_fadd_ps512", "llvm.vector.reduce.fadd.v16f32", "ffZf")
     ROW("reduce_fmax_pd512", "llvm.vector.reduce.fmax.v8f64", "dZd")
     ROW("reduce_fmax_ps512", "llvm.vector.reduce.fmax.v16f32", "fZf")
     ROW("reduce_fmin_pd512", "llvm.vector.reduce.fmin.v8f64", "dZd")
     ROW("reduce_fmin_ps512", "llvm.vector.reduce.fmin.v16f32", "fZf")
     ROW("reduce_fmul_pd512", "llvm.vector.reduce.fmul.v8f64", "ddZd")
     ROW("reduce_fmul_ps512", "llvm.vector.reduce.fmul.v16f32", "ffZf")
     X("rndscalepd_mask", "mask.rndscale.pd.512", "ZdZd#iZd1#i")
     X("rndscaleps_mask", "mask.rndscale.ps.512", "ZfZf#iZf2#i")
     X("rndscalesd_round_mask", "mask.rndscale.sd", "VdVdVdVd1#i#i")
     X("rndscaless_round_mask", "mask.rndscale.ss", "VfVfVfVf1#i#i")
     X("rsqrt14pd512_mask", "rsqrt14.pd.512", "ZdZdZd1")
     X("rsqrt14ps512_mask", "rsqrt14.ps.512", "ZfZfZf2")
     X("rsqrt14sd_mask", "rsqrt14.sd", "VdVdVdVd1") X("rsqrt14ss_mask", "rsqrt14.ss", "VfVfVfVf1")
     X("scalefpd512_mask", "mask.scalef.pd.512", "ZdZdZdZd1#i")
     X("scalefps512_mask", "mask.scalef.ps.512", "ZfZfZfZf2#i")
     X("scalefsd_round_mask", "mask.scalef.sd", "VdVdVdVd1#i")
     X("scalefss_round_mask", "mask.scalef.ss", "VfVfVfVf1#i")
     X("sqrtpd512", "sqrt.pd.512", "ZdZd#i") X("sqrtps512", "sqrt.ps.512", "ZfZf#i")
     X("sqrtsd_round_mask", "mask.sqrt.sd", "VdVdVdVd1#i")
     X("sqrtss_round_mask", "mask.sqrt.ss", "VfVfVfVf1#i") X("subpd512", "sub.pd.512", "ZdZdZd#i")
     X("subps512", "sub.ps.512", "ZfZfZf#i")
     X("subsd_round_mask", "mask.sub.sd.round", "VdVdVdVd1#i")
     X("subss_round_mask", "mask.sub.ss.round", "VfVfVfVf1#i") X("vcomisd", "vcomi.sd", "iVdVd#i#i")
     X("vcomiss", "vcomi.ss", "iVfVf#i#i") X("vcvtph2ps512_mask", "mask.vcvtph2ps.512", "ZfWsZf2#i")
     X("vcvtps2ph512_mask", "mask.vcvtps2ph.512", "WsZf#iWs2")
     X("vcvtsd2si32", "vcvtsd2si32", "iVd#i") X("vcvtsd2si64", "vcvtsd2si64", "xVd#i")
     X("vcvtsd2usi32", "vcvtsd2usi32", "IVd#i") X("vcvtsd2usi64", "vcvtsd2usi64", "XVd#i")
     X("vcvtss2si32", "vcvtss2si32", "iVf#i") X("vcvtss2si64", "vcvtss2si64", "xVf#i")
     X("vcvtss2usi32", "vcvtss2usi32", "IVf#i") X("vcvtss2usi64", "vcvtss2usi64", "XVf#i")
     X("vcvttsd2si32", "cvttsd2si", "iVd#i") X("vcvttsd2si64", "cvttsd2si64", "xVd#i")
     X("vcvttsd2usi32", "cvttsd2usi", "IVd#i") X("vcvttsd2usi64", "cvttsd2usi64", "XVd#i")
     X("vcvttss2si32", "cvttss2si", "iVf#i") X("vcvttss2si64", "cvttss2si64", "xVf#i")
     X("vcvttss2usi32", "cvttss2usi", "IVf#i") X("vcvttss2usi64", "cvttss2usi64", "XVf#i")
     X("vpermi2vard512", "vpermi2var.d.512", "ZiZiZiZi")
     X("vpermi2varpd512", "vpermi2var.pd.512", "ZdZdZxZd")
     X("vpermi2varps512", "vpermi2var.ps.512", "ZfZfZiZf")
     X("vpermi2varq512", "vpermi2var.q.512", "ZxZxZxZx")
     X("vpermilvarpd512", "vpermilvar.pd.512", "ZdZdZx")
     X("vpermilvarps512", "vpermilvar.ps.512", "ZfZfZi")},
    {"avx512f", AS(MULTIPLY_EVEN), BARE("pmuldq512", "ZxZiZi") BARE("pmuludq512", "ZxZIZI")},
    {"avx512f", AS(PERMUTE), BARE("pshufd512", "ZiZi#i") BARE("shufpd512", "ZdZdZd#i")
     BARE("shufps512", "ZfZfZf#i") BARE("vpermilpd512", "ZdZd#i") BARE("vpermilps512", "ZfZf#i")},
    {"avx512f", AS(PERMUTE_ACROSS), BARE("permdf512", "ZdZd#i") BARE("permdi512", "ZxZx#i")},
    {"avx512f", AS(SHUFFLE_LANES), BARE("shuf_f32x4", "ZfZfZf#i") BARE("shuf_f64x2", "ZdZdZd#i")
     BARE("shuf_i32x4", "ZiZiZi#i") BARE("shuf_i64x2", "ZxZxZx#i")},
    {"avx512f", AS(UNDEFINED), BARE("undef512", "Zd")},
    {"avx512f", BY("(001)"), ROW("prolvd512", "llvm.fshl.v16i32", "ZiZiZi")
     ROW("prolvq512", "llvm.fshl.v8i64", "ZxZxZx") ROW("prorvd512", "llvm.fshr.v16i32", "ZiZiZi")
     ROW("prorvq512", "llvm.fshr.v8i64", "ZxZxZx")},
    {"avx512f", BY("(001s)"), ROW("prold512", "llvm.fshl.v16i32", "ZiZi#i")
     ROW("prolq512", "llvm.fshl.v8i64", "ZxZx#i") ROW("prord512", "llvm.fshr.v16i32", "ZiZi#i")
     ROW("prorq512", "llvm.fshr.v8i64", "ZxZx#i")},
    {"avx512f", BY("(0123k4)"), X("gatherdiv16sf", "mask.gather.qps.512", "WfWfvK*Zx1#i")
     X("gatherdiv16si", "mask.gather.qpi.512", "WiWivK*Zx1#i")
     X("gatherdiv8df", "mask.gather.qpd.512", "ZdZdvK*Zx1#i")
     X("gatherdiv8di", "mask.gather.qpq.512", "ZxZxvK*Zx1#i")
     X("gathersiv16sf", "mask.gather.dps.512", "ZfZfvK*Zi2#i")
     X("gathersiv16si", "mask.gather.dpi.512", "ZiZivK*Zi2#i")
     X("gathersiv8df", "mask.gather.dpd.512", "ZdZdvK*Wi1#i")
     X("gathersiv8di", "mask.gather.dpq.512", "ZxZxvK*Wi1#i")},
    {"avx512f", BY("(0123k4]b"), X("cmppd512_mask", "mask.cmp.pd.512", "1ZdZd#i1#i")
     X("cmpps512_mask", "mask.cmp.ps.512", "2ZfZf#i2#i")},
    {"avx512f", BY("(012k)"), X("compressdf512_mask", "mask.compress.v8f64", "ZdZdZd1")
     X("compressdi512_mask", "mask.compress.v8i64", "ZxZxZx1")
     X("compresssf512_mask", "mask.compress.v16f32", "ZfZfZf2")
     X("compresssi512_mask", "mask.compress.v16i32", "ZiZiZi2")
     X("expanddf512_mask", "mask.expand.v8f64", "ZdZdZd1")
     X("expanddi512_mask", "mask.expand.v8i64", "ZxZxZx1")
     X("expandsf512_mask", "mask.expand.v16f32", "ZfZfZf2")
     X("expandsi512_mask", "mask.expand.v16i32", "ZiZiZi2")},
    {"avx512f", BY("(01k234)"), X("scatterdiv16sf", "mask.scatter.qps.512", "vv*1ZxWf#i")
     X("scatterdiv16si", "mask.scatter.qpi.512", "vv*1ZxWi#i")
     X("scatterdiv8df", "mask.scatter.qpd.512", "vv*1ZxZd#i")
     X("scatterdiv8di", "mask.scatter.qpq.512", "vv*1ZxZx#i")
     X("scattersiv16sf", "mask.scatter.dps.512", "vv*2ZiZf#i")
     X("scattersiv16si", "mask.scatter.dpi.512", "vv*2ZiZi#i")
     X("scattersiv8df", "mask.scatter.dpd.512", "vv*1WiZd#i")
     X("scattersiv8di", "mask.scatter.dpq.512", "vv*1WiZx#i")},
    {"avx512f", BY("(02k1)"),
     ROW("expandloaddf512_mask", "llvm.masked.expandload.v8f64", "ZdvK*Zd1")
     ROW("expandloaddi512_mask", "llvm.masked.expandload.v8i64", "ZxvK*Zx1")
     ROW("expandloadsf512_mask", "llvm.masked.expandload.v16f32", "ZfvK*Zf2")
     ROW("expandloadsi512_mask", "llvm.masked.expandload.v16i32", "ZivK*Zi2")},
    {"avx512f", BY("(0a2k1)"), ROW("loadapd512_mask", "llvm.masked.load.v8f64.p0", "ZdvK*Zd1")
     ROW("loadaps512_mask", "llvm.masked.load.v16f32.p0", "ZfvK*Zf2")
     ROW("loaddqudi512_mask", "llvm.masked.load.v8i64.p0", "ZxvK*Zx1")
     ROW("loaddqusi512_mask", "llvm.masked.load.v16i32.p0", "ZivK*Zi2")
     ROW("loadsd128_mask", "llvm.masked.load.v2f64.p0", "VdvK*Vd1")
     ROW("loadss128_mask", "llvm.masked.load.v4f32.p0", "VfvK*Vf1")
     ROW("loadupd512_mask", "llvm.masked.load.v8f64.p0", "ZdvK*Zd1")
     ROW("loadups512_mask", "llvm.masked.load.v16f32.p0", "ZfvK*Zf2")
     ROW("movdqa32load512_mask", "llvm.masked.load.v16i32.p0", "ZivK*Zi2")
     ROW("movdqa64load512_mask", "llvm.masked.load.v8i64.p0", "ZxvK*Zx1")},
    {"avx512f", BY("(102k)"),
     ROW("compressstoredf512_mask", "llvm.masked.compressstore.v8f64", "vv*Zd1")
     ROW("compressstoredi512_mask", "llvm.masked.compressstore.v8i64", "vv*Zx1")
     ROW("compressstoresf512_mask", "llvm.masked.compressstore.v16f32", "vv*Zf2")
     ROW("compressstoresi512_mask", "llvm.masked.compressstore.v16i32", "vv*Zi2")},
    {"avx512f", BY("(10a2k)"), ROW("movdqa32store512_mask", "llvm.masked.store.v16i32.p0", "vv*Zi2")
     ROW("movdqa64store512_mask", "llvm.masked.store.v8i64.p0", "vv*Zx1")
     ROW("storeapd512_mask", "llvm.masked.store.v8f64.p0", "vv*Zd1")
     ROW("storeaps512_mask", "llvm.masked.store.v16f32.p0", "vv*Zf2")
     ROW("storedqudi512_mask", "llvm.masked.store.v8i64.p0", "vv*Zx1")
     ROW("storedqusi512_mask", "llvm.masked.store.v16i32.p0", "vv*Zi2")
     ROW("storesd128_mask", "llvm.masked.store.v2f64.p0", "vv*Vd1")
     ROW("storess128_mask", "llvm.masked.store.v4f32.p0", "vv*Vf1")
     ROW("storeupd512_mask", "llvm.masked.store.v8f64.p0", "vv*Zd1")
     ROW("storeups512_mask", "llvm.masked.store.v16f32.p0", "vv*Zf2")},
    {"avx512f", BY("0"), BARE("kmovw", "22")},
    {"avx512f", BY("01&"), BARE("kandhi", "222")},
    {"avx512f", BY("01^"), BARE("kxorhi", "222")},
    {"avx512f", BY("01u"), BARE("kunpckhi", "222")},
    {"avx512f", BY("01|"), BARE("korhi", "222")},
    {"avx512f", BY("01|!"), BARE("kortestzhi", "i22")},
    {"avx512f", BY("01|~!"), BARE("kortestchi", "i22")},
    {"avx512f", BY("0<"), BARE("kshiftlihi", "22#I")},
    {"avx512f", BY("0>"), BARE("kshiftrihi", "22#I")},
    {"avx512f", BY("0hk12?"), BARE("selectsd_128", "Vd1VdVd") BARE("selectss_128", "Vf1VfVf")},
    {"avx512f", BY("0k12?"), BARE("selectd_512", "Zi2ZiZi") BARE("selectpd_512", "Zd1ZdZd")
     BARE("selectps_512", "Zf2ZfZf") BARE("selectq_512", "Zx1ZxZx")},
    {"avx512f", BY("0~"), BARE("knothi", "22")},
    {"avx512f", BY("0~1&"), BARE("kandnhi", "222")},
    {"avx512f", BY("0~1^"), BARE("kxnorhi", "222")},
    {"avx512f", BY("2k(0)1?"), ROW("pmovqd512_mask", "trunc", "WiZxWi1")},
    {"avx512f", BY("2k(03)1?"), X("cvtdq2ps512_mask", "sitofp.round.v16f32.v16i32", "ZfZiZf2#i")
     X("cvtudq2ps512_mask", "uitofp.round.v16f32.v16i32", "ZfZiZf2#i")},
    {"avx512f", BY("3hk0(0l1l2l4}i0?"), X("vfmaddsd3_mask", "vfmadd.f64", "VdVdVdVd1#i")
     X("vfmaddss3_mask", "vfmadd.f32", "VfVfVfVf1#i")},
    {"avx512f", BY("3hk0(0l1l2l4}iz?"), X("vfmaddsd3_maskz", "vfmadd.f64", "VdVdVdVd1#i")
     X("vfmaddss3_maskz", "vfmadd.f32", "VfVfVfVf1#i")},
    {"avx512f", BY("3hk2(0l1l2l4}i2?"), X("vfmaddsd3_mask3", "vfmadd.f64", "VdVdVdVd1#i")
     X("vfmaddss3_mask3", "vfmadd.f32", "VfVfVfVf1#i")},
    {"avx512f", BY("3hk2(0l1l2nl4}i2?"), X("vfmsubsd3_mask3", "vfmadd.f64", "VdVdVdVd1#i")
     X("vfmsubss3_mask3", "vfmadd.f32", "VfVfVfVf1#i")},
    {"avx512f", BY("3k(0124)0?"), X("vfmaddpd512_mask", "vfmadd.pd.512", "ZdZdZdZd1#i")
     X("vfmaddps512_mask", "vfmadd.ps.512", "ZfZfZfZf2#i")
     X("vfmaddsubpd512_mask", "vfmaddsub.pd.512", "ZdZdZdZd1#i")
     X("vfmaddsubps512_mask", "vfmaddsub.ps.512", "ZfZfZfZf2#i")},
    {"avx512f", BY("3k(0124)2?"), X("vfmaddpd512_mask3", "vfmadd.pd.512", "ZdZdZdZd1#i")
     X("vfmaddps512_mask3", "vfmadd.ps.512", "ZfZfZfZf2#i")
     X("vfmaddsubpd512_mask3", "vfmaddsub.pd.512", "ZdZdZdZd1#i")
     X("vfmaddsubps512_mask3", "vfmaddsub.ps.512", "ZfZfZfZf2#i")},
    {"avx512f", BY("3k(0124)z?"), X("vfmaddpd512_maskz", "vfmadd.pd.512", "ZdZdZdZd1#i")
     X("vfmaddps512_maskz", "vfmadd.ps.512", "ZfZfZfZf2#i")
     X("vfmaddsubpd512_maskz", "vfmaddsub.pd.512", "ZdZdZdZd1#i")
     X("vfmaddsubps512_maskz", "vfmaddsub.ps.512", "ZfZfZfZf2#i")},
    {"avx512f", BY("3k(012n4)2?"), X("vfmsubaddpd512_mask3", "vfmaddsub.pd.512", "ZdZdZdZd1#i")
     X("vfmsubaddps512_mask3", "vfmaddsub.ps.512", "ZfZfZfZf2#i")
     X("vfmsubpd512_mask3", "vfmadd.pd.512", "ZdZdZdZd1#i")
     X("vfmsubps512_mask3", "vfmadd.ps.512", "ZfZfZfZf2#i")},
    {"avx512f", BY("3ke2?"), BARE("extractf32x4_mask", "VfZf#iVf1")
     BARE("extractf64x4_mask", "WdZd#iWd1") BARE("extracti32x4_mask", "ViZi#iVi1")
     BARE("extracti64x4_mask", "WxZx#iWx1")},
    {"avx512f", BY("4k(0123)0?"), X("pternlogd512_mask", "pternlog.d.512", "ZiZiZiZi#i2")
     X("pternlogq512_mask", "pternlog.q.512", "ZxZxZxZx#i1")},
    {"avx512f", BY("4k(0123)z?"), X("pternlogd512_maskz", "pternlog.d.512", "ZiZiZiZi#i2")
     X("pternlogq512_maskz", "pternlog.q.512", "ZxZxZxZx#i1")},
    {"avx512f", BY("cb3&"), ROW("cmpd512_mask", "s", "2ZiZi#i2")
     ROW("cmpq512_mask", "s", "1ZxZx#i1") ROW("ucmpd512_mask", "u", "2ZiZi#i2")
     ROW("ucmpq512_mask", "u", "1ZxZx#i1")},
    {"avx512ifma", DIRECT, X("vpmadd52huq512", "vpmadd52h.uq.512", "ZxZxZxZx")
     X("vpmadd52luq512", "vpmadd52l.uq.512", "ZxZxZxZx")},
    {"avx512vbmi", DIRECT, X("permvarqi512", "permvar.qi.512", "ZcZcZc")
     X("vpermi2varqi512", "vpermi2var.qi.512", "ZcZcZcZc")
     X("vpmultishiftqb512", "pmultishift.qb.512", "ZcZcZc")},
    {"avx512vbmi2", BY("(012)"), ROW("vpshldvd512", "llvm.fshl.v16i32", "ZiZiZiZi")
     ROW("vpshldvq512", "llvm.fshl.v8i64", "ZxZxZxZx")
     ROW("vpshldvw512", "llvm.fshl.v32i16", "ZsZsZsZs")},
    {"avx512vbmi2", BY("(012k)"), X("compresshi512_mask", "mask.compress.v32i16", "ZsZsZsI")
     X("compressqi512_mask", "mask.compress.v64i8", "ZcZcZcX")
     X("expandhi512_mask", "mask.expand.v32i16", "ZsZsZsI")
     X("expandqi512_mask", "mask.expand.v64i8", "ZcZcZcX")},
    {"avx512vbmi2", BY("(012s)"), ROW("vpshldd512", "llvm.fshl.v16i32", "ZiZiZi#i")
     ROW("vpshldq512", "llvm.fshl.v8i64", "ZxZxZx#i")
     ROW("vpshldw512", "llvm.fshl.v32i16", "ZsZsZs#i")},
    {"avx512vbmi2", BY("(02k1)"),
     ROW("expandloadhi512_mask", "llvm.masked.expandload.v32i16", "ZsvK*ZsI")
     ROW("expandloadqi512_mask", "llvm.masked.expandload.v64i8", "ZcvK*ZcX")},
    {"avx512vbmi2", BY("(102)"), ROW("vpshrdvd512", "llvm.fshr.v16i32", "ZiZiZiZi")
     ROW("vpshrdvq512", "llvm.fshr.v8i64", "ZxZxZxZx")
     ROW("vpshrdvw512", "llvm.fshr.v32i16", "ZsZsZsZs")},
    {"avx512vbmi2", BY("(102k)"),
     ROW("compressstorehi512_mask", "llvm.masked.compressstore.v32i16", "vv*ZsI")
     ROW("compressstoreqi512_mask", "llvm.masked.compressstore.v64i8", "vv*ZcX")},
    {"avx512vbmi2", BY("(102s)"), ROW("vpshrdd512", "llvm.fshr.v16i32", "ZiZiZi#i")
     ROW("vpshrdq512", "llvm.fshr.v8i64", "ZxZxZx#i")
     ROW("vpshrdw512", "llvm.fshr.v32i16", "ZsZsZs#i")},
    {"avx512vnni", DIRECT, X("vpdpbusd512", "vpdpbusd.512", "ZiZiZiZi")
     X("vpdpbusds512", "vpdpbusds.512", "ZiZiZiZi") X("vpdpwssd512", "vpdpwssd.512", "ZiZiZiZi")
     X("vpdpwssds512", "vpdpwssds.512", "ZiZiZiZi")},
    {"avx512vpopcntdq", DIRECT, ROW("vpopcntd_512", "llvm.ctpop.v16i32", "ZiZi")
     ROW("vpopcntq_512", "llvm.ctpop.v8i64", "ZxZx")},
    {"avx512ifma,avx512vl", DIRECT, X("vpmadd52huq128", "vpmadd52h.uq.128", "VxVxVxVx")
     X("vpmadd52huq256", "vpmadd52h.uq.256", "WxWxWxWx")
     X("vpmadd52luq128", "vpmadd52l.uq.128", "VxVxVxVx")
     X("vpmadd52luq256", "vpmadd52l.uq.256", "WxWxWxWx")},
    {"clflushopt", DIRECT, ROW("clflushopt", "llvm.x86.clflushopt", "vvK*")},
    {"clwb", DIRECT, ROW("clwb", "llvm.x86.clwb", "vvK*")},
    {"fxsr", DIRECT, ROW("fxrstor", "llvm.x86.fxrstor", "vv*")
     ROW("fxrstor64", "llvm.x86.fxrstor64", "vv*") ROW("fxsave", "llvm.x86.fxsave", "vv*")
     ROW("fxsave64", "llvm.x86.fxsave64", "vv*")},
    {"gfni", DIRECT, ROW("vgf2p8affineinvqb_v16qi", "llvm.x86.vgf2p8affineinvqb.128", "VcVcVc#c")
     ROW("vgf2p8affineqb_v16qi", "llvm.x86.vgf2p8affineqb.128", "VcVcVc#c")
     ROW("vgf2p8mulb_v16qi", "llvm.x86.vgf2p8mulb.128", "VcVcVc")},
    {"gfni,avx", DIRECT,
     ROW("vgf2p8affineinvqb_v32qi", "llvm.x86.vgf2p8affineinvqb.256", "WcWcWc#c")
     ROW("vgf2p8affineqb_v32qi", "llvm.x86.vgf2p8affineqb.256", "WcWcWc#c")
     ROW("vgf2p8mulb_v32qi", "llvm.x86.vgf2p8mulb.256", "WcWcWc")},
    {"gfni,avx512f", DIRECT,
     ROW("vgf2p8affineinvqb_v64qi", "llvm.x86.vgf2p8affineinvqb.512", "ZcZcZc#c")
     ROW("vgf2p8affineqb_v64qi", "llvm.x86.vgf2p8affineqb.512", "ZcZcZc#c")
     ROW("vgf2p8mulb_v64qi", "llvm.x86.vgf2p8mulb.512", "ZcZcZc")},
    {"rdrnd", BY("(0*r)"), ROW("rdrand16_step", "llvm.x86.rdrand.16", "I2*")
     ROW("rdrand32_step", "llvm.x86.rdrand.32", "II*")
     ROW("rdrand64_step", "llvm.x86.rdrand.64", "IX*")},
    {"rdseed", BY("(0*r)"), ROW("rdseed16_step", "llvm.x86.rdseed.16", "I2*")
     ROW("rdseed32_step", "llvm.x86.rdseed.32", "II*")
     ROW("rdseed64_step", "llvm.x86.rdseed.64", "IX*")},
    {"rtm", DIRECT, ROW("xabort", "llvm.x86.xabort", "v#c") ROW("xbegin", "llvm.x86.xbegin", "i")
     ROW("xend", "llvm.x86.xend", "v") ROW("xtest", "llvm.x86.xtest", "i")},
    {"vaes,avx", DIRECT, ROW("aesdec256", "llvm.x86.aesni.aesdec.256", "WxWxWx")
     ROW("aesdeclast256", "llvm.x86.aesni.aesdeclast.256", "WxWxWx")
     ROW("aesenc256", "llvm.x86.aesni.aesenc.256", "WxWxWx")
     ROW("aesenclast256", "llvm.x86.aesni.aesenclast.256", "WxWxWx")},
    {"vaes,avx512f", DIRECT, ROW("aesdec512", "llvm.x86.aesni.aesdec.512", "ZxZxZx")
     ROW("aesdeclast512", "llvm.x86.aesni.aesdeclast.512", "ZxZxZx")
     ROW("aesenc512", "llvm.x86.aesni.aesenc.512", "ZxZxZx")
     ROW("aesenclast512", "llvm.x86.aesni.aesenclast.512", "ZxZxZx")},
    {"vpclmulqdq,avx", DIRECT, ROW("pclmulqdq256", "llvm.x86.pclmulqdq.256", "WxWxWx#c")},
    {"vpclmulqdq,avx512f", DIRECT, ROW("pclmulqdq512", "llvm.x86.pclmulqdq.512", "ZxZxZx#c")},
    {"xsave", BY("(01H1L)"), ROW("xrstor", "llvm.x86.xrstor", "vv*X")
     ROW("xrstor64", "llvm.x86.xrstor64", "vv*X") ROW("xsave", "llvm.x86.xsave", "vv*X")
     ROW("xsave64", "llvm.x86.xsave64", "vv*X") ROW("xsetbv", "llvm.x86.xsetbv", "vIX")},
    {"xsavec", BY("(01H1L)"), ROW("xsavec", "llvm.x86.xsavec", "vv*X")
     ROW("xsavec64", "llvm.x86.xsavec64", "vv*X")},
    {"xsaveopt", BY("(01H1L)"), ROW("xsaveopt", "llvm.x86.xsaveopt", "vv*X")
     ROW("xsaveopt64", "llvm.x86.xsaveopt64", "vv*X")},
    {"xsaves", BY("(01H1L)"), ROW("xrstors", "llvm.x86.xrstors", "vv*X")
     ROW("xrstors64", "llvm.x86.xrstors64", "vv*X") ROW("xsaves", "llvm.x86.xsaves", "vv*X")
     ROW("xsaves64", "llvm.x86.xsaves64", "vv*X")},
    {0},
};
// clang-format on
