#include "check/spirv.h"

#include <algorithm>
#include <unordered_map>

namespace upshade {
namespace {

enum Opcode : unsigned {
    capability = 17,
    type_bool = 20,
    type_int = 21,
    type_float = 22,
    type_vector = 23,
    type_matrix = 24,
    type_array = 28,
    type_struct = 30,
    type_pointer = 32,
    constant = 43,
    spec_constant = 50,
    variable = 59,
    label = 248,
};

/// Calls `visit` with each opcode and its operands.
template <typename Visit>
void for_each_instruction(Spirv spirv, const Visit& visit) {
    constexpr std::size_t header_words = 5;
    for (std::size_t at = header_words; at < spirv.size(); at += spirv[at] >> 16)
        visit(spirv[at] & 0xFFFF, spirv.subspan(at + 1, (spirv[at] >> 16) - 1));
}

double shared_bytes_in(Spirv spirv, unsigned least_bits) {
    constexpr unsigned workgroup_storage = 4;

    // A type's bytes or a constant's value, by id. A pointer counts as what it points to.
    std::unordered_map<unsigned, double> amount;
    double total = 0;
    for_each_instruction(spirv, [&](unsigned opcode, Spirv operand) {
        switch (opcode) {
        case type_bool:
            amount[operand[0]] = 4;
            break;
        case type_int:
        case type_float:
            amount[operand[0]] = std::max(operand[1], least_bits) / 8.0;
            break;
        case type_vector:
        case type_matrix:
            amount[operand[0]] = amount[operand[1]] * operand[2];
            break;
        case type_array:
            amount[operand[0]] = amount[operand[1]] * amount[operand[2]];
            break;
        case type_struct:
            for (const unsigned member : operand.subspan(1))
                amount[operand[0]] += amount[member];
            break;
        case type_pointer:
            amount[operand[0]] = amount[operand[2]];
            break;
        case constant:
        case spec_constant:
            amount[operand[1]] = operand[2];
            break;
        case variable:
            total += operand[2] == workgroup_storage ? amount[operand[0]] : 0;
            break;
        default:
            break;
        }
    });
    return total;
}

} // namespace

SharedUse shared_memory_in(Spirv spirv) {
    return {shared_bytes_in(spirv, 8), shared_bytes_in(spirv, 32)};
}

std::set<unsigned> capabilities_of(Spirv spirv) {
    std::set<unsigned> found;
    for_each_instruction(spirv, [&](unsigned opcode, Spirv operand) {
        if (opcode == capability)
            found.insert(operand[0]);
    });
    return found;
}

std::size_t blocks_in(Spirv spirv) {
    std::size_t count = 0;
    for_each_instruction(spirv, [&](unsigned opcode, Spirv) { count += opcode == label ? 1 : 0; });
    return count;
}

} // namespace upshade
