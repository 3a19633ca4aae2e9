#pragma once

// From a plan to statements. Nothing here decides: a task or a pass holds every choice.

#include "emit/code.h"
#include "schedule/plan.h"

namespace upshade::codegen {

/// The statements of a pass's entry point, which see the variables of emit::given.
emit::Code pass_body(const Plan& plan, const Pass& pass, const emit::Dialect& dialect);

// One for each schedule.
void write_tile(const Plan& plan, const Pass& pass, emit::Code& code);
void write_stream(const Plan& plan, const Pass& pass, emit::Code& code);
void write_fragment(const Plan& plan, const Pass& pass, emit::Code& code);

// And the two detail passes.
void write_shares(const Plan& plan, const DetailPass& pass, emit::Code& code);
void write_flags(const Plan& plan, const DetailPass& pass, emit::Code& code);

} // namespace upshade::codegen
