// A Windows program that does with passes what mpv and Magpie do on Direct3D 11.
//
//   direct3d_host compile PROFILE FLAGS HLSL BYTECODE
//       prints the processor seconds that it took, and then the compiler's messages
//   direct3d_host run JOB RESULT
//       runs the passes of a job, as in dispatches.h, and writes the texels of its result

#include "../../tools/benchmarks/dispatches.h"

#include <d3d11.h>
#include <d3dcompiler.h>
#include <wrl/client.h>

#include <cstdio>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using Microsoft::WRL::ComPtr;
using Words = std::span<char*>;

void check(HRESULT result, const char* what) {
    if (FAILED(result))
        throw std::runtime_error(std::string("cannot ") + what);
}

std::string text_of(const ComPtr<ID3DBlob>& blob) {
    return blob ? std::string(static_cast<char*>(blob->GetBufferPointer()), blob->GetBufferSize())
                : "";
}

double processor_seconds() {
    FILETIME unused;
    FILETIME user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &unused, &user);
    return user.dwLowDateTime * 1e-7;
}

void compile(Words words) {
    const std::string source = dispatches::read_file(words[2]);
    ComPtr<ID3DBlob> code;
    ComPtr<ID3DBlob> messages;
    const double start = processor_seconds();
    const HRESULT result = D3DCompile(source.data(), source.size(), "pass", nullptr, nullptr,
                                      "main", words[0], std::stoul(words[1]), 0, &code, &messages);
    std::printf("%f\n%s", processor_seconds() - start, text_of(messages).c_str());
    check(result, "compile");
    std::ofstream(words[3], std::ios::binary) << text_of(code);
}

class Gpu {
public:
    Gpu() {
        const D3D_FEATURE_LEVEL level = D3D_FEATURE_LEVEL_11_0;
        check(D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, &level, 1,
                                D3D11_SDK_VERSION, &device_, nullptr, &context_),
              "create a device");
    }

    void add_texture(const dispatches::Texture& given, bool is_written) {
        const UINT uses =
            D3D11_BIND_SHADER_RESOURCE | (is_written ? D3D11_BIND_UNORDERED_ACCESS : 0);
        const D3D11_SUBRESOURCE_DATA data{given.texels.data(), given.row_bytes(), 0};
        textures_.push_back(texture(given, D3D11_USAGE_DEFAULT, uses, &data));
    }

    void bind_sampler(UINT slot, const dispatches::Sampler& given) {
        CD3D11_SAMPLER_DESC rules{CD3D11_DEFAULT{}};
        rules.Filter =
            given.is_linear ? D3D11_FILTER_MIN_MAG_MIP_LINEAR : D3D11_FILTER_MIN_MAG_MIP_POINT;
        rules.AddressU = rules.AddressV =
            given.wraps ? D3D11_TEXTURE_ADDRESS_WRAP : D3D11_TEXTURE_ADDRESS_CLAMP;
        ComPtr<ID3D11SamplerState> sampler;
        check(device_->CreateSamplerState(&rules, &sampler), "create a sampler");
        context_->CSSetSamplers(slot, 1, sampler.GetAddressOf());
        bound_.emplace_back(sampler);
    }

    void bind_constants(const std::string& bytes) {
        const D3D11_BUFFER_DESC shape{static_cast<UINT>(bytes.size()), D3D11_USAGE_DEFAULT,
                                      D3D11_BIND_CONSTANT_BUFFER};
        const D3D11_SUBRESOURCE_DATA data{bytes.data()};
        ComPtr<ID3D11Buffer> buffer;
        check(device_->CreateBuffer(&shape, &data, &buffer), "create the constants");
        context_->CSSetConstantBuffers(0, 1, buffer.GetAddressOf());
        bound_.emplace_back(buffer);
    }

    void dispatch(const dispatches::Pass& pass) {
        ComPtr<ID3D11ComputeShader> shader;
        check(device_->CreateComputeShader(pass.code.data(), pass.code.size(), nullptr, &shader),
              "create the shader");
        context_->CSSetShader(shader.Get(), nullptr, 0);
        bound_.emplace_back(shader);
        for (UINT slot = 0; slot < pass.inputs.size(); ++slot) {
            ComPtr<ID3D11ShaderResourceView> view;
            check(device_->CreateShaderResourceView(textures_.at(pass.inputs[slot]).Get(), nullptr,
                                                    &view),
                  "bind an input");
            context_->CSSetShaderResources(slot, 1, view.GetAddressOf());
            bound_.emplace_back(view);
        }
        for (UINT slot = 0; slot < pass.outputs.size(); ++slot) {
            ComPtr<ID3D11UnorderedAccessView> view;
            check(device_->CreateUnorderedAccessView(textures_.at(pass.outputs[slot]).Get(),
                                                     nullptr, &view),
                  "bind an output");
            context_->CSSetUnorderedAccessViews(slot, 1, view.GetAddressOf(), nullptr);
            bound_.emplace_back(view);
        }
        context_->Dispatch(pass.across, pass.down, 1);
        // A texture that is bound for writing cannot be bound for reading.
        const std::vector<ID3D11UnorderedAccessView*> none(pass.outputs.size());
        context_->CSSetUnorderedAccessViews(0, none.size(), none.data(), nullptr);
    }

    void save(UINT index, const dispatches::Texture& given, const char* path) {
        const auto copy = texture(given, D3D11_USAGE_STAGING, 0, nullptr);
        context_->CopyResource(copy.Get(), textures_.at(index).Get());
        D3D11_MAPPED_SUBRESOURCE mapped;
        check(context_->Map(copy.Get(), 0, D3D11_MAP_READ, 0, &mapped), "read the output");
        std::ofstream file(path, std::ios::binary);
        for (UINT y = 0; y < given.height; ++y)
            file.write(static_cast<char*>(mapped.pData) + y * mapped.RowPitch, given.row_bytes());
    }

private:
    ComPtr<ID3D11Texture2D> texture(const dispatches::Texture& given, D3D11_USAGE usage, UINT uses,
                                    const D3D11_SUBRESOURCE_DATA* data) {
        D3D11_TEXTURE2D_DESC shape{
            given.width, given.height, 1,   1, static_cast<DXGI_FORMAT>(given.format),
            {1, 0},      usage,        uses};
        shape.CPUAccessFlags = usage == D3D11_USAGE_STAGING ? D3D11_CPU_ACCESS_READ : 0;
        ComPtr<ID3D11Texture2D> made;
        check(device_->CreateTexture2D(&shape, data, &made), "create a texture");
        return made;
    }

    ComPtr<ID3D11Device> device_;
    ComPtr<ID3D11DeviceContext> context_;
    std::vector<ComPtr<ID3D11Texture2D>> textures_;
    /// Binding does not keep them alive.
    std::vector<ComPtr<IUnknown>> bound_;
};

void run(Words words) {
    const dispatches::Job job(words[0]);
    Gpu gpu;
    gpu.bind_constants(job.constants);
    for (UINT slot = 0; slot < job.samplers.size(); ++slot)
        gpu.bind_sampler(slot, job.samplers[slot]);
    for (UINT index = 0; index < job.textures.size(); ++index)
        gpu.add_texture(job.textures[index], job.writes(index));
    for (const dispatches::Pass& pass : job.passes)
        gpu.dispatch(pass);
    gpu.save(job.result(), job.textures.at(job.result()), words[1]);
}

} // namespace

int main(int count, char** values) {
    try {
        const Words words(values + 2, count - 2);
        values[1] == std::string("compile") ? compile(words) : run(words);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
