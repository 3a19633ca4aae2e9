# The script behind upshade_embed.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(RELATIVE_PATH name "${FOLDER}" "${file}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND entries
         "{\"${name}\", {reinterpret_cast<const char*>(file${index}), sizeof file${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/embedded.h\"\n#include <vector>\nnamespace upshade {\n${arrays}"
     "std::span<const EmbeddedFile> ${FUNCTION}() {\n"
     "static const std::vector<EmbeddedFile> files{\n${entries}};\nreturn files;\n}\n}\n")
