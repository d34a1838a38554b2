// LLVM's spelling of types, names, strings and attributes.
#include "backend/llvm/printer.h"

#include <string.h>

void llvm_put_quoted(Text *out, const void *bytes, size_t size)
{
    static const char digits[] = "0123456789ABCDEF";
    const uint8_t *text = bytes;
    text_add_char(out, '"');
    size_t plain = 0;
    for (size_t i = 0; i < size; i++) {
        if (text[i] >= ' ' && text[i] <= '~' && text[i] != '"' && text[i] != '\\')
            continue;
        char escape[] = {'\\', digits[text[i] >> 4], digits[text[i] & 15]};
        text_add_bytes(out, text + plain, i - plain);
        text_add_bytes(out, escape, sizeof escape);
        plain = i + 1;
    }
    if (plain < size)
        text_add_bytes(out, text + plain, size - plain);
    text_add_char(out, '"');
}

void llvm_put_argument(Text *out, char letter, va_list *arguments)
{
    static const char *const types[] = {"void",  "i8",        "i16",       "i32",      "i64",
                                        "i128",  "ptr",       "float",     "double",   "x86_fp80",
                                        "fp128", "<2 x i64>", "<4 x i64>", "<8 x i64>"};
    const char *string;
    switch (letter) {
    case 'u': text_add_unsigned(out, va_arg(*arguments, uint32_t)); break;
    case 'U': text_add_unsigned(out, va_arg(*arguments, uint64_t)); break;
    case 'I': text_add_signed(out, va_arg(*arguments, int64_t)); break;
    case 's': text_add(out, va_arg(*arguments, const char *)); break;
    case 't': text_add(out, types[va_arg(*arguments, int)]); break;
    case 'q':
        string = va_arg(*arguments, const char *);
        llvm_put_quoted(out, string, strlen(string));
        break;
    default:
        string = va_arg(*arguments, const IrSymbol *)->name;
        text_add_char(out, '@');
        llvm_put_quoted(out, string, strlen(string));
    }
}

void llvm_put(Text *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *mark; (mark = strchr(format, '~')); format = mark + 2) {
        text_add_bytes(out, format, (size_t)(mark - format));
        llvm_put_argument(out, mark[1], &arguments);
    }
    text_add(out, format);
    va_end(arguments);
}

void llvm_put_aggregate_type(Text *out, IrParam param)
{
    for (uint32_t offset = 0; offset < param.size; offset += ir_type_size(param.element))
        llvm_put(out, "~s~t", offset ? ", " : "{", param.element);
    text_add_char(out, '}');
}

void llvm_put_attributes(Text *out, IrParam param)
{
    bool is_narrow = param.type == IR_I8 || param.type == IR_I16;
    switch (param.passing) {
    case IR_PASS_ZEROEXT: text_add(out, is_narrow ? " zeroext" : ""); break;
    case IR_PASS_SIGNEXT: text_add(out, is_narrow ? " signext" : ""); break;
    case IR_PASS_SRET: llvm_put(out, " sret([~u x i8])", param.size); break;
    case IR_PASS_BYVAL: llvm_put(out, " byval([~u x i8])", param.size); break;
    case IR_PASS_PLAIN:
        if (param.type == IR_PTR && param.size)
            llvm_put(out, " dereferenceable(~u)", param.size);
        break;
    default: return;
    }
    if (param.type == IR_PTR && param.align)
        llvm_put(out, " align ~u", (uint32_t)param.align);
    text_add(out, param.is_defined ? " noundef" : "");
    text_add(out, param.is_nonnull ? " nonnull" : "");
}

void llvm_put_bare_result_type(Text *out, const IrSignature *signature)
{
    if (signature->result_count <= 1) {
        llvm_put(out, "~t", signature->result_count ? signature->results[0].type : IR_VOID);
        return;
    }
    for (uint32_t i = 0; i < signature->result_count; i++)
        llvm_put(out, "~s~t", i ? ", " : "{", signature->results[i].type);
    text_add_char(out, '}');
}

void llvm_put_result_type(Text *out, const IrSignature *signature)
{
    text_add(out, signature->is_ms_abi ? " win64cc" : "");
    text_add(out, signature->is_vectorcall ? " x86_vectorcallcc" : "");
    if (signature->result_count == 1)
        llvm_put_attributes(out, signature->results[0]);
    text_add_char(out, ' ');
    llvm_put_bare_result_type(out, signature);
}
