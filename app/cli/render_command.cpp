#include "app/cli/stage.h"
#include "core/assets/image.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/base/real_path.h"
#include "core/document/scene/contact_sheet.h"

#include <QDir>
#include <QtConcurrentRun>

namespace toon::cli {
namespace {

/// Pictures that are encoded while the next is drawn. None is written until every input has been opened, so that none
/// replaces a texture.
class Album {
public:
    /// Throws InputError.
    void add(const QString& input, const QString& path, const QImage& picture) {
        // Case is folded, as it is on Windows and macOS.
        if (const auto [earlier, isNew] = m_inputs.emplace(path.toCaseFolded(), input); !isNew)
            throw InputError(input, "would replace the picture of " + earlier->second + "; rename one");
        constexpr size_t mostWaiting = 16;
        if (m_pngs.size() >= mostWaiting)
            m_pngs[m_pngs.size() - mostWaiting].second.waitForFinished();
        m_pngs.emplace_back(path, QtConcurrent::run(workerPool(), encodePng, picture));
    }

    /// Throws InputError.
    void write(const QSet<QString>& sources, Diagnostics& problems) const {
        // Unlike InputFiles, this covers a texture that is missing, which the picture would otherwise become.
        QSet<QString> protectedFiles;
        for (const QString& source : sources)
            protectedFiles << realPath(source);
        FilePlan files;
        for (const auto& [path, png] : m_pngs) {
            if (protectedFiles.contains(realPath(path)))
                problems.push_back({Severity::Error, path, "is one of an input's own textures, so it is not replaced"});
            else
                files.push_back({path, png.result()});
        }
        writeFiles(files);
    }

private:
    std::map<QString, QString> m_inputs;
    std::vector<std::pair<QString, QFuture<QByteArray>>> m_pngs;
};

/// `take` draws what is on the stage, and adds to the problems.
Diagnostics writePictures(const QStringList& inputs, const ViewOptions& view, const QString& output,
                          const std::function<QImage(Stage&, Diagnostics&)>& take) {
    const bool isFolder =
        output.endsWith('/') || QFileInfo(output).isDir() || (inputs.size() > 1 && suffixOf(output) != "png");
    if (!isFolder && inputs.size() > 1)
        throw InputError(output, "several inputs need a folder for their pictures");
    if (!isFolder && suffixOf(output) != "png")
        throw InputError(output, "pictures are written as .png");

    Stage stage(view);
    Album album;
    Diagnostics problems;
    for (const QString& input : inputs) {
        attempt(problems, [&] {
            stage.open(input);
            Diagnostics found;
            const QImage picture = take(stage, found);
            merge(problems, found);
            const QString name = isBuiltin(input) ? builtinName(input) : stemOf(input);
            if (!hasErrors(found))
                album.add(input, isFolder ? QDir(output).filePath(name + ".png") : output, picture);
        });
    }
    album.write(stage.sources(), problems);
    return problems;
}

} // namespace

Diagnostics render(const QStringList& inputs, const ViewOptions& view, const QString& output) {
    return writePictures(inputs, view, output, [](Stage& stage, Diagnostics& problems) {
        problems = stage.draw(stage.scene());
        return stage.picture();
    });
}

Diagnostics sheet(const QStringList& inputs, const ViewOptions& view, SheetSettings settings, const QString& output) {
    settings.cellSize = view.size;
    checkImageSize({view.size.width() * int(settings.columns.values.size()), view.size.height() * settings.rowCount()},
                   output);
    return writePictures(inputs, view, output, [&](Stage& stage, Diagnostics& problems) {
        std::vector<QImage> pictures;
        for (const Scene& scene : sheetScenes(stage.scene(), settings)) {
            merge(problems, stage.draw(scene));
            pictures.push_back(stage.picture());
        }
        return composeSheet(pictures, settings);
    });
}

} // namespace toon::cli
