# Each form of instruction that chime assembles itself disassembles as Clang's does.
. "$DIR/own.sh"
each() { local operands=$1; shift; for name; do echo "$name $operands"; done; }
{
  for operands in '%sil, %r9b' '$-3, %ax' '$70000, %r12d' '8(%r13,%r10,2), %rcx' '%ebx, (%rsp)'; do
    each "$operands" add or adc sbb and sub xor cmp test mov
  done
  each '$200, -4(%rbp)' addb addw orl cmpq movb movq testw
  for operands in %dil %cx %r8d %rax; do
    each "$operands" inc dec not neg mul imul div idiv
    each "%cl, $operands" rol ror rcl rcr shl sal shr sar
    each "\$3, $operands" rol shl sar
  done
  each '$5, %r9d' bt bts btr btc
  each '%rax, (%rdx)' bt bts btr btc xchg xadd cmpxchg movnti
  each '%r8, %rsi' bsf bsr tzcnt lzcnt popcnt imul cmovge cmovlq crc32q
  each '%sil, %eax' movzbl movsbl crc32b
  each '(%rax), %r11' movzbq movzwq movsbq movswq movslq lea
  each '$7, %eax, %edx' shld shrd imul
  each '%cl, %rax, (%rdx)' shld shrd
  each %r14 bswap push pop rdrand rdseed
  each %dl sete setnae setpo setg
  each '$0x123456789, %r10' mov movabsq
  each '%gs:16, %eax' mov
  each '(%rdi)' prefetch{nta,t0,t1,t2,w} {ld,st}mxcsr clflush fldenv fldcw fnst{env,cw,sw} fstcw \
    cmpxchg{8,16}b
  each '' nop pause int3 ud2 hlt syscall cpuid xgetbv rdtsc rdtscp rdpmc {l,m,s}fence cmc clc stc \
    cld std cltd cqto cltq pushfq popfq {movs,stos}{b,w,l,q} cmpsb scasb emms fnclex fninit \
    endbr64
  each '%xmm1, (%rax)' mov{u,a}p{s,d} movs{s,d} movdq{u,a} movq movd
  each '%xmm9, %eax' movd pmovmskb movmskp{s,d} cvt{,t}s{s,d}2si
  each '%rdx, %xmm2' movq cvtsi2s{s,d}
  each '%xmm9, %xmm2' mov{u,a}p{s,d} movs{s,d} movdq{u,a} movq maskmovdqu \
    {sqrt,add,mul,sub,min,div,max}{p,s}{s,d} {and,andn,or,xor,unpckl,unpckh}p{s,d} {rsqrt,rcp}{p,s}s \
    {u,}comis{s,d} cvt{ps2pd,pd2ps,ss2sd,sd2ss,dq2ps,dq2pd} cvt{,t}p{s,d}2dq p{add,sub}{b,w,d,q} \
    pcmp{eq,gt}{b,w,d} pand pandn por pxor pmul{lw,hw,huw,udq,hrsw} pmadd{wd,ubsw} psadbw pavg{b,w} \
    pack{ss,us}{wb,dw} punpck{l,h}{bw,wd,dq,qdq} ps{rl,ll}{w,d,q} psra{w,d} {hadd,hsub,addsub}p{s,d} \
    p{add,sub}{s,us}{b,w} p{min,max}{ub,sw} pshufb ph{add,sub}{w,d,sw} psign{b,w,d} pblendvb blendvp{s,d} ptest phminposuw aesimc \
    aes{enc,dec}{,last} sha1{nexte,msg1,msg2} sha256{rnds2,msg1,msg2}
  each '$2, %xmm10' ps{rl,ll}{w,d,q,dq} psra{w,d}
  each '$1, 16(%rax), %xmm3' {cmp,round}{p,s}{s,d} shufp{s,d} pshuf{d,hw,lw} insertps dpp{s,d} \
    mpsadbw pclmulqdq pcmp{e,i}str{i,m} aeskeygenassist sha1rnds4
} >instructions.s
{ echo 'void all(void) { __asm__('; sed 's/.*/"&\\n"/' instructions.s; echo '); }'; } >all.c
own $CC -c all.c -o own.o
$REF_CC -c all.c -o peer.o
listing() {
  objdump -d --no-show-raw-insn "$1" | cut -sf2 | tail -n +3 | grep -v 'sub  *\$0x[0-9a-f]*,%rsp' |
    head -n "$(wc -l <instructions.s)"
}
diff <(listing own.o) <(listing peer.o)
listing own.o | tail -n 1
