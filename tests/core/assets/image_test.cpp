#include "core/assets/image.h"
#include "core/assets/texture_finder.h"
#include "core/render/headless_context.h"
#include "tests/support/fixtures.h"

#include <ImfRgbaFile.h>
#include <QBuffer>
#include <QFloat16>
#include <QImageWriter>
#include <QRandomGenerator>
#include <epoxy/gl.h>

using namespace toon;
using namespace toon::test;

namespace {

QByteArray words(const std::vector<quint32>& values) {
    return {reinterpret_cast<const char*>(values.data()), 4 * qsizetype(values.size())};
}

QByteArray ddsHeader(QSize size, const QByteArray& pixelFormat) {
    return "DDS " + words({124, 0x1007, quint32(size.height()), quint32(size.width())}) + QByteArray(56, 0) +
           words({32}) + pixelFormat.leftJustified(28, 0) + QByteArray(20, 0);
}

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(100);
    writer.write(image);
    return buffer.data();
}

/// Two pixels side by side: the first with alpha 0, and the second solid.
const QRgb clear = qRgba(10, 20, 30, 0);
const QRgb solid = qRgba(200, 150, 100, 255);

QByteArray tiffOfTwoPixels() {
    QByteArray tiff = QByteArray::fromHex("49492a00100000000a141e00c89664ff0a00");
    for (const auto& [tag, value] : std::initializer_list<std::pair<quint32, quint32>>{
             {256, 2}, {257, 1}, {258, 8}, {259, 1}, {262, 2}, {273, 8}, {277, 4}, {278, 1}, {279, 8}, {338, 2}})
        tiff += words({tag | 3 << 16, 1, value});
    return tiff + words({0});
}

} // namespace

class ImageTest : public QObject {
    Q_OBJECT

    Folder m_folder;

private Q_SLOTS:
    void packedChannelsSurviveWhereAlphaIsZero_data() {
        QImage image(2, 1, QImage::Format_ARGB32);
        image.setPixel(0, 0, clear);
        image.setPixel(1, 0, solid);
        const QByteArray tgaSize = QByteArray::fromHex("000000000000000000020001002028");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("PNG") << encoded(image, "png");
        QTest::newRow("TGA") << QByteArray::fromHex("000002") + tgaSize + QByteArray::fromHex("1e140a006496c8ff");
        QTest::newRow("TGA RLE") << QByteArray::fromHex("00000a") + tgaSize +
                                        QByteArray::fromHex("801e140a00806496c8ff");
        QTest::newRow("BMP") << "BM" +
                                    words({130, 0, 122, 108, 2, 1, 1 | 32 << 16, 3, 8, 0, 0, 0, 0, 0xff0000, 0xff00,
                                           0xff, 0xff000000}) +
                                    QByteArray(52, 0) + words({clear, solid});
        QTest::newRow("PSD") << "8BPS" + QByteArray::fromHex("0001 000000000000 0004 00000001 00000002 0008 0003"
                                                             "00000000 00000000 00000000 0000 0ac8 1496 1e64 00ff");
        QTest::newRow("DDS") << ddsHeader({2, 1}, words({0x41, 0, 32, 0xff0000, 0xff00, 0xff, 0xff000000})) +
                                    words({clear, solid});
        QTest::newRow("TIFF") << tiffOfTwoPixels();
    }

    void packedChannelsSurviveWhereAlphaIsZero() {
        QFETCH(QByteArray, bytes);
        const QImage image = decodeImage(bytes, "named wrongly.jpg");
        QCOMPARE(image.size(), QSize(2, 1));
        QCOMPARE(image.pixel(0, 0), clear);
        QCOMPARE(image.pixel(1, 0), solid);
        QVERIFY(!isOpaque(image));
    }

    void lossyFormatsComeClose() {
        QImage image(256, 256, QImage::Format_RGB32); // Qt 6.12 cannot read a WebP file of only a few bytes.
        image.fill(solid);
        for (const char* format : {"jpeg", "webp"}) {
            COMPARE_COLOR(decodeImage(encoded(image, format), {}).pixelColor(8, 8), solid, 2);
            QVERIFY(isOpaque(decodeImage(encoded(image, format), {})));
        }
    }

    void sixteenBitsAreKept() {
        QImage grey(1, 1, QImage::Format_Grayscale16);
        *reinterpret_cast<quint16*>(grey.bits()) = 12345;
        for (const char* format : {"png", "tiff"})
            QCOMPARE(decodeImage(encoded(grey, format), {}).pixelColor(0, 0).rgba64().red(), 12345);
    }

    void aPsdMayBeGreyDeepPackedOrTransparent() {
        const auto pixelOf = [](const QByteArray& hex) {
            return decodeImage("8BPS" + QByteArray::fromHex("0001 000000000000" + hex), {}).pixelColor(0, 0);
        };
        const QByteArray size = "00000001 00000001";
        QCOMPARE(pixelOf("0001" + size + "0010 0001 00000000 00000000 00000000 0001 0003 013039").rgba64().green(),
                 12345);
        // A quarter of black over white: painted alpha leaves it as it is, and layers' transparency does not.
        QCOMPARE(pixelOf("0002" + size + "0008 0001 00000000 00000000 00000000 0000 bf40").rgba(),
                 qRgba(191, 191, 191, 64));
        QCOMPARE(pixelOf("0002" + size + "0008 0001 00000000 00000000 00000006 00000002ffff 0000 bf40").rgba(),
                 qRgba(0, 0, 0, 64));
    }

    void exrKeepsItsLinearValues() {
        const std::array pixels{Imf::Rgba(4.0f, 0.25f, 0.0f, 0.0f), Imf::Rgba(0.0f, 0.0f, 0.0f, 1.0f)};
        {
            Imf::RgbaOutputFile file(qPrintable(m_folder.path("a.exr")), 2, 1);
            file.setFrameBuffer(pixels.data(), 1, 2);
            file.writePixels(1);
        }
        const QImage image = decodeImage(m_folder.read("a.exr"), {});
        QCOMPARE(float(*reinterpret_cast<const qfloat16*>(image.constBits())), 4.0f);
        QVERIFY(!isOpaque(image));
        QCOMPARE(qGreen(encodedAs(image, ColorSpace::Srgb).pixel(0, 0)), encodeSrgb(glm::dvec3(0.25)).green());
        QCOMPARE(qGreen(encodedAs(image, ColorSpace::Linear).pixel(0, 0)), 64);
        VERIFY_CONTAINS(failureOf([&] { decodeImage(m_folder.read("a.exr").chopped(6), "a.exr"); }),
                        "a.exr: error: the image is damaged");
    }

    void compressedBlocksReadAsTheDriverReadsThem() {
        const HeadlessContext context;
        constexpr QSize size(254, 255);
        // Drivers may round the older formats' blends either way; BC7 is exact.
        for (const auto& [dxgi, glFormat, bytesPerBlock, channels, tolerance] :
             {std::tuple(71u, GL_COMPRESSED_RGBA_S3TC_DXT1_EXT, 8, 4, 2),
              std::tuple(74u, GL_COMPRESSED_RGBA_S3TC_DXT3_EXT, 16, 4, 2),
              std::tuple(77u, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, 16, 4, 2),
              std::tuple(80u, GL_COMPRESSED_RED_RGTC1, 8, 1, 2), std::tuple(83u, GL_COMPRESSED_RG_RGTC2, 16, 2, 2),
              std::tuple(98u, GL_COMPRESSED_RGBA_BPTC_UNORM, 16, 4, 0)}) {
            std::vector<quint32> noise(size_t(64 * 64 * bytesPerBlock / 4));
            QRandomGenerator(dxgi).generate(noise.begin(), noise.end());
            // BC7's mode is its count of low zero bits, so chance alone would rarely give the later ones.
            for (size_t block = 0; dxgi == 98 && block < noise.size() / 4; ++block)
                noise[4 * block] = (noise[4 * block] | 1) << block % 8;
            glCompressedTexImage2D(GL_TEXTURE_2D, 0, glFormat, size.width(), size.height(), 0,
                                   GLsizei(4 * noise.size()), noise.data());
            if (glGetError() != GL_NO_ERROR)
                QSKIP("the driver lacks a compressed format");
            QImage expected(size, QImage::Format_RGBA8888);
            glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, expected.bits());

            const QImage actual =
                decodeImage(ddsHeader(size, words({4}) + "DX10") + words({dxgi, 3, 0, 1, 0}) + words(noise), {});
            int worst = 0;
            for (qsizetype i = 0; i < actual.sizeInBytes(); ++i)
                if (i % 4 < channels)
                    worst = std::max(worst, std::abs(actual.constBits()[i] - expected.constBits()[i]));
            QVERIFY2(worst <= tolerance, qPrintable(QString("format %1 is off by %2").arg(dxgi).arg(worst)));
        }
    }

    void aLargeImageLoadsAndOnePastTheLimitDoesNot() {
        QImage large(5196, 6557, QImage::Format_Mono);
        large.fill(1);
        QCOMPARE(decodeImage(encoded(large, "png"), {}).size(), large.size());
        VERIFY_CONTAINS(failureOf([] {
                            decodeImage(ddsHeader({16385, 4}, words({4}) + "DXT1"), {});
                        }),
                        "limit is 16384");
    }

    void aHeaderWithoutItsPixelsIsRefused() {
        for (const char* claims16384ASide :
             {"00000a000000000000000000004000402008ffffffffff",
              "38425053000100000000000000030000400000004000000800030000000000000000000000000000"})
            VERIFY_CONTAINS(failureOf([&] { decodeImage(QByteArray::fromHex(claims16384ASide), {}); }), "cut off");
    }

    void formatsThatAreNotListedAreNotRead() {
        VERIFY_CONTAINS(failureOf([] { decodeImage("P5 2 2 255 text", {}); }), "not an image of a known format");
    }

    void aCutOffImageIsRefused() {
        QImage noise(64, 64, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), qsizetype(64) * 64);
        QByteArrayList files{ddsHeader({64, 64}, words({4}) + "DXT1") + QByteArray(2048, 1),
                             QByteArray::fromHex("000002000000000000000000400040002028") + QByteArray(16384, 1)};
        for (const char* format : {"png", "jpeg", "bmp", "webp", "tiff"})
            files << encoded(noise, format);
        for (const QByteArray& whole : files) {
            QCOMPARE(decodeImage(whole, {}).size(), noise.size());
            QVERIFY2(failureOf([&] { decodeImage(whole.left(whole.size() * 2 / 3), "cut"); }).startsWith("cut: error"),
                     whole.left(4).toPercentEncoding());
        }
    }

    void texturesAreFoundHoweverTheyAreSpelled() {
        for (const char* name :
             {"m/Normal Map.png", "m/100%25.png", "m/Tex/Hair/color.png", "m/Tex/Body/color.png", "m/Кожа.PNG",
              "m/がぎ.png", "Textures/deep/far.png", "m/flat.png", "other/stranger.png"})
            m_folder.writeImage(name, Qt::red);
        TextureFinder finder(m_folder.path("m/model.fbx"));
        for (const auto& [reference, found] : std::initializer_list<std::pair<QString, const char*>>{
                 {"Normal%20Map.png", "m/Normal Map.png"},
                 {"100%25.png", "m/100%25.png"},
                 {".\\normal map.PNG", "m/Normal Map.png"},
                 {"C:\\Users\\artist\\tex\\hair\\Color.png", "m/Tex/Hair/color.png"},
                 {"file:///gone/body/color.png", "m/Tex/Body/color.png"},
                 {"кожа.png", "m/Кожа.PNG"},
                 {QString("がぎ.png").normalized(QString::NormalizationForm_D), "m/がぎ.png"},
                 {"far.png", "Textures/deep/far.png"},
                 {"flat.psd", "m/flat.png"}})
            QCOMPARE(finder.find(reference).path, m_folder.path(found));
        QVERIFY(finder.find("stranger.png").mayBeMissing);
    }
};

TOON_SUITE(ImageTest)
#include "image_test.moc"
