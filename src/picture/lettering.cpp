#include "picture/lettering.h"

#include <algorithm>
#include <cctype>

namespace upshade {
namespace {

constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .-_=+()?";
constexpr int letters_across = 15;
constexpr int glyph_rows = 7;
constexpr std::string_view font =
    " ###  ####   #### ####  ##### #####  #### #   #  ###      # #   # #     #   # #   #  ###  "
    "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ##  # #   # "
    "#   # #   # #     #   # #     #     #     #   #   #       # # #   #     # # # ##  # #   # "
    "##### ####  #     #   # ####  ####  #  ## #####   #       # ##    #     #   # # # # #   # "
    "#   # #   # #     #   # #     #     #   # #   #   #       # # #   #     #   # #  ## #   # "
    "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # #  ## #   # "
    "#   # ####   #### ####  ##### #      ###  #   #  ###   ###  #   # ##### #   # #   #  ###  "

    "####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####  ###    #    ###  ####  "
    "#   # #   # #   # #       #   #   # #   # #   # #   # #   #     # #   #  ##   #   #     # "
    "#   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  #   #   #       #     # "
    "####  #   # ####   ###    #   #   # #   # #   #   #     #     #   # # #   #      #   ###  "
    "#     # # # #  #      #   #   #   #  # #  # # #  # #    #    #    #   #   #     #       # "
    "#     #  #  #   #     #   #   #   #  # #  ## ## #   #   #   #     #   #   #    #        # "
    "#      ## # #   # ####    #    ###    #   #   # #   #   #   #####  ###   ###  ##### ####  "

    "#  #  #####  ###  #####  ###   ###                                         #   #     ###  "
    "#  #  #     #         # #   # #   #                                 #     #     #   #   # "
    "#  #  #     #        #  #   # #   #                         #####   #    #       #      # "
    "##### ####  ####     #   ###   ####              ###              #####  #       #     #  "
    "   #      # #   #   #   #   #     #                         #####   #    #       #    #   "
    "   #      # #   #   #   #   #     #                                 #     #     #         "
    "   #  ####   ###    #    ###   ###          #         #####                #   #      #   ";

bool is_inked(std::size_t letter, int x, int y) {
    const std::size_t row = letter / letters_across * glyph_rows + y;
    return font[(row * letters_across + letter % letters_across) * letter_width + x] == '#';
}

} // namespace

void draw_text(Image& canvas, std::string_view text, int left, int top, int width) {
    for (const unsigned char character : text.substr(0, width / letter_width)) {
        const std::size_t letter =
            std::min(letters.find(static_cast<char>(std::toupper(character))), letters.find('?'));
        for (int c = 0; c < canvas.channels; ++c)
            for (int y = 0; y < glyph_rows; ++y)
                for (int x = 0; x < letter_width; ++x)
                    if (is_inked(letter, x, y))
                        canvas.at(c, top + y, left + x) = 1;
        left += letter_width;
    }
}

} // namespace upshade
