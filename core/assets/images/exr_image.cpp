#include "core/assets/images/exr_image.h"

#include "core/assets/image.h"
#include "core/base/diagnostic.h"

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfHeader.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>

namespace toon {
namespace {

/// A render keeps its colours in a layer, such as "ViewLayer.Combined", and may have none outside one.
std::string colorLayer(const Imf::ChannelList& channels) {
    if (channels.findChannel("R") || channels.findChannel("Y"))
        return {};
    std::set<std::string> layers;
    channels.layers(layers);
    const auto colored =
        std::ranges::find_if(layers, [&](const std::string& each) { return channels.findChannel(each + ".R"); });
    return colored == layers.end() ? std::string() : *colored;
}

} // namespace

QImage decodeExr(const QByteArray& bytes, const QString& file) {
    // Opening a file already takes memory in proportion to the size that it claims.
    [[maybe_unused]] static const bool isLimited =
        (Imf::Header::setMaxImageSize(largestImageSide, largestImageSide),
         Imf::Header::setMaxTileSize(largestImageSide, largestImageSide), true);
    try {
        Imf::StdISStream stream;
        stream.str(bytes.toStdString());
        Imf::RgbaInputFile input(stream);
        input.setLayerName(colorLayer(input.header().channels()));
        if (input.channels() == 0)
            throw InputError(file, "has no red, green, blue or luminance channel");
        const Imath::Box2i window = input.dataWindow();
        const QSize size(window.size().x + 1, window.size().y + 1);
        checkImageSize(size, file);
        QImage image = makeImage(size, QImage::Format_RGBA16FPx4);
        input.setFrameBuffer(reinterpret_cast<Imf::Rgba*>(image.bits()) - window.min.x -
                                 std::ptrdiff_t(window.min.y) * size.width(),
                             1, size_t(size.width()));
        input.readPixels(window.min.y, window.max.y);
        return image;
    } catch (const Iex::BaseExc& error) {
        throw InputError(file, "the image is damaged or cut off: " + QString(error.what()).section("\". ", -1));
    }
}

} // namespace toon
