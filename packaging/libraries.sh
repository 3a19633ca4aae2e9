# shellcheck shell=bash
# The libraries inside the packages, all from Debian: ready-made where Debian has a build that can
# serve, and otherwise from its source package. docs/installing.md gives the reasons.

: "${root:?}" "${package_env:?}"
releases="bookworm trixie"
# shellcheck source=packaging/debian.sh
source "$root/packaging/debian.sh"
ready=$package_env/ready

# Binary packages, as NAME/RELEASE, that are unpacked into $ready/common, linux and windows.
declare -A binary_packages=(
    [common]="libcli11-dev/trixie nlohmann-json3-dev/trixie libvulkan-dev/trixie
        libprotozero-dev/bookworm"
    [linux]=$(echo {zlib1g-dev,libpng-dev,libjpeg62-turbo-dev,libwebp-dev}/bookworm \
        {libuv1-dev,libspirv-cross-c-shared-dev}/bookworm)
    [windows]=libz-mingw-w64-dev/bookworm
)
# Source packages, in the order of building.
declare -A source_packages
source_packages[linux]=$(echo {fmtlib,highway,libexif,lcms2}/bookworm \
    {libzip,glslang,libplacebo}/trixie)
source_packages[windows]=$(echo {libuv1,libpng1.6,libjpeg-turbo,libwebp,spirv-cross}/bookworm \
    "${source_packages[linux]}")

options_of() {
    case $1 in
    fmtlib) echo -DFMT_{DOC,TEST}=OFF ;;
    highway) echo -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF -DBUILD_TESTING=OFF ;;
    libexif) echo --disable-{docs,nls} ;;
    lcms2) echo --without-{jpeg,tiff,zlib} ;;
    libwebp) echo -DWEBP_BUILD_{ANIM_UTILS,{C,D,GIF2,IMG2,V}WEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF ;;
    libuv1) echo -DBUILD_TESTING=OFF ;;
    libpng1.6) echo -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF ;;
    libjpeg-turbo) echo -DENABLE_SHARED=OFF -DWITH_{SIMD,TURBOJPEG}=OFF ;;
    spirv-cross) echo -DSPIRV_CROSS_{CLI,ENABLE_{TESTS,MSL,CPP,REFLECT,C_API,UTIL}}=OFF ;;
    # Ubuntu 22.04 has no arc4random.
    libzip) echo -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DHAVE_ARC4RANDOM=OFF \
        -DENABLE_{BZIP2,LZMA,ZSTD,GNUTLS,OPENSSL,MBEDTLS,COMMONCRYPTO,WINDOWS_CRYPTO}=OFF ;;
    glslang) echo -DENABLE_{OPT,GLSLANG_BINARIES,SPVREMAPPER}=OFF -DGLSLANG_TESTS=OFF ;;
    esac
}

# unpack_source NAME/RELEASE
unpack_source() {
    local patches=()
    private_apt source --download-only --only-source "$1"
    # Debian's patches tie glslang to SPIRV-Tools, an optimiser that we do without.
    [[ $1 != glslang/* ]] || patches=(--skip-patches)
    dpkg-source --no-check --no-copy "${patches[@]}" --extract ./*.dsc tree >/dev/null
}

download_libraries() {
    local group package
    for group in common linux windows; do
        for package in ${binary_packages[$group]}; do
            download "$package" unpack_binary "$ready/$group"
        done
        for package in ${source_packages[$group]:-}; do
            download "$package" unpack_source
        done
    done
}

# cmake_for PLATFORM CMAKE_ARG...: configures with no library in sight but those gathered here.
cmake_for() {
    local prefix=$package_env/$1
    PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig LDFLAGS=-L$prefix/lib \
        cmake -G Ninja --toolchain "$root/packaging/toolchains/$1.cmake" --log-level=WARNING \
        --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DPKG_CONFIG_ARGN=--static \
        -DCMAKE_{FIND_ROOT,PREFIX}_PATH="$prefix;$ready/$1/usr;$ready/common/usr" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY "${@:2}"
}

# build_library PLATFORM NAME FOLDER
build_library() {
    local platform=$1 name=$2 folder=$3 prefix=$package_env/$1 common=$ready/common/usr options
    local tree=$downloads/$name/tree flags="-DNDEBUG -w -ffile-prefix-map=$package_env/="
    read -ra options < <(options_of "$name" && echo)
    # -O1 builds in half the time, and only the picture formats' code is hot.
    case $name in
    libpng* | libjpeg* | libwebp) flags+=" -O2" ;;
    *) flags+=" -O1" ;;
    esac
    case $name in
    libexif | lcms2)
        local -A host=([linux]=x86_64-linux-gnu [windows]=x86_64-w64-mingw32)
        cp -a "$tree" "$folder"
        (cd "$folder" && autoreconf --force --install &&
            ./configure "--host=${host[$platform]}" "--prefix=$prefix" --disable-shared --with-pic \
                "CFLAGS=$flags" "${options[@]}")
        make -C "$folder" -j "$(nproc)" install
        return
        ;;
    libplacebo)
        PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig meson setup "$folder" "$tree" \
            --cross-file "$root/packaging/toolchains/$platform.ini" --prefix "$prefix" --libdir lib \
            --default-library static --buildtype plain --auto-features disabled \
            -Dprefer_static=true -Ddemos=false -Dvulkan=enabled -Dglslang=enabled \
            "-Dvulkan-registry=$common/share/vulkan/registry/vk.xml" \
            -D{c,cpp}"_args=$flags -I$prefix/include -I$common/include -B$prefix/lib/"
        ;;
    *)
        cmake_for "$platform" -S "$tree" -B "$folder" "-DCMAKE_INSTALL_PREFIX=$prefix" \
            -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_SHARED_LIBS=OFF \
            -DCMAKE_{C,CXX}"_FLAGS_RELEASE=$flags" "${options[@]}"
        ;;
    esac
    ninja -C "$folder" -j "$(nproc)" install
}

# Debian's files that only a system's own compiler or pkg-config would find.
link_ready_libraries() {
    local prefix=$package_env/$1 usr=$ready/$1/usr
    mkdir -p "$prefix"/{include,lib/pkgconfig,built}
    if [[ $1 == linux ]]; then
        ln -sf "$usr/lib/x86_64-linux-gnu/libz.a" "$prefix/lib"
        ln -sf x86_64-linux-gnu/jconfig.h "$usr/include"
        sed "s,=/usr,=$usr," "$usr/lib/x86_64-linux-gnu/pkgconfig/libuv-static.pc" \
            >"$prefix/lib/pkgconfig/libuv-static.pc"
    else
        ln -sf "$usr"/x86_64-w64-mingw32/include/{zlib,zconf}.h "$prefix/include"
        ln -sf "$usr/x86_64-w64-mingw32/lib/libz.a" "$prefix/lib"
    fi
}

# build_libraries PLATFORM: those that are missing, into $package_env/PLATFORM.
build_libraries() {
    local prefix=$package_env/$1 package name
    link_ready_libraries "$1"
    for package in ${source_packages[$1]}; do
        name=${package%/*}
        [[ ! -f $prefix/built/$name ]] || continue
        say "building $name for $1"
        rm -rf "$prefix/partial"
        quietly build_library "$1" "$name" "$prefix/partial"
        rm -rf "$prefix/partial"
        touch "$prefix/built/$name"
    done
    # Only now, since libuv installs a file of that name for its DLL.
    ln -sf libuv-static.pc "$prefix/lib/pkgconfig/libuv.pc"
    # Meson names whole paths, which CMake would link before the code that needs them.
    sed -i -E 's,/[^ ]*/lib([^ /]+)\.a\b,-l\1,g' "$prefix/lib/pkgconfig/libplacebo.pc"
}
