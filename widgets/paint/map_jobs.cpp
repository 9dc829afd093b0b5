#include "widgets/paint/map_jobs.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"
#include "core/bake/map_image.h"
#include "core/bake/occlusion.h"
#include "core/base/paths.h"
#include "widgets/controls/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>

namespace toon {
namespace {

/// A map may be a placeholder of a few texels.
constexpr QSize leastBakeSize(256, 256);

} // namespace

MapJobs::MapJobs(PaintStudio& studio, QWidget& panel)
    : QObject(&panel), m_studio(studio), m_panel(panel), m_notice(new JobNotice(&panel)) {
    connect(&studio.session().document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes & Document::Slots)
            m_notice->cancel();
    });
    connect(m_notice, &JobNotice::runningChanged, &studio, &PaintStudio::setBusy);
    connect(m_notice, &JobNotice::failed, &studio.session(), &Session::failed);
    connect(&studio.map(), &PaintedMap::replaced, this, &MapJobs::followReplacement);
}

void MapJobs::followReplacement() {
    dropMasks();
    // A job's result is a whole map, which would bring back a stroke that has been undone meanwhile.
    const PaintTarget* now = m_studio.target();
    if (now && now->pins == m_startTarget.pins && now->texture != m_startTarget.texture &&
        m_studio.session().document().revision() != m_startRevision)
        m_notice->cancel();
}

void MapJobs::run(const QString& title, const JobNotice::Work& work) {
    dropMasks();
    m_startTarget = m_studio.map().target().value_or(PaintTarget());
    m_startRevision = m_studio.session().document().revision();
    m_notice->run(title, work);
}

QImage MapJobs::settledPixels() {
    PaintedMap& map = m_studio.map();
    map.finishCommits();
    map.waitForPixels();
    return map.pixels().isNull() ? m_studio.target()->blankMap() : map.pixels();
}

void MapJobs::replaceChannel(const QString& title, const std::function<QImage(PaintTarget&, Progress&)>& make) {
    const QImage map = settledPixels();
    run(title, [this, title, make, map, before = *m_studio.target()](Progress& progress) -> Finish {
        PaintTarget target = before;
        const QImage values = make(target, progress);
        const TextureRef image = target.embed(
            target.isGrey ? values : withChannel(map, target.channel, values, target.layer != PaintLayer::MaterialId));
        return [=, this] { edits::setPaintedMap(m_studio.session().document(), target, image, title); };
    });
}

void MapJobs::seedFace() {
    Session& session = m_studio.session();
    replaceChannel(
        tr("Seed Face Shadow"),
        [model = session.document().state().model, slots = m_studio.solidSlots(), head = session.scene().restHead(),
         side = settledPixels().size().expandedTo(leastBakeSize).width()](PaintTarget& target, Progress&) {
            if (!target.texture.isSet())
                target.layout = bestFaceLayout(*model, slots, head);
            return seedFaceMap(*model, slots, head, target.layout, side).mirrored(target.isLitFromRight, false);
        });
}

void MapJobs::loadMasks() {
    const QStringList paths = QFileDialog::getOpenFileNames(&m_panel, tr("Load Masks, One for Each Light Angle"),
                                                            lastFolder(), fileFilter(tr("Images"), imageSuffixes));
    if (paths.isEmpty())
        return;
    rememberFolderOf(paths.front());
    run(tr("Load Masks"), [this, paths](Progress&) -> Finish {
        FaceMaskFiles files = readFaceMasks(paths);
        for (QString& path : files.paths)
            path = fileNameOf(path);
        QStringList problems;
        for (const NestingFault& fault : nestingFaults(files.masks)) {
            const Diagnostic problem = describe(fault, files.paths);
            problems << problem.file + ' ' + problem.message + '.';
        }
        return [this, masks = std::move(files.masks), problems] {
            if (problems.isEmpty())
                return bakeMasks(masks);
            m_unnestedMasks = masks;
            m_nestingProblems = problems;
            Q_EMIT nestingProblemsChanged();
        };
    });
}

void MapJobs::repairMasks() {
    FaceMasks masks = std::move(m_unnestedMasks);
    dropMasks();
    repairNesting(masks);
    bakeMasks(masks);
}

void MapJobs::dropMasks() {
    m_unnestedMasks.clear();
    m_nestingProblems.clear();
    Q_EMIT nestingProblemsChanged();
}

void MapJobs::bakeMasks(const FaceMasks& masks) {
    if (!m_studio.target() || !m_studio.isFace())
        return;
    m_studio.changeSettings([&](PaintSettings& settings) {
        settings.maskCount = int(masks.size());
        settings.angle = settings.angleOf(settings.mask());
    });
    replaceChannel(tr("Load Masks"),
                   [masks](PaintTarget&, Progress& progress) { return bakeFaceMap(masks, progress); });
}

void MapJobs::bakeOcclusion() {
    m_studio.chooseLayer(PaintLayer::Occlusion);
    Session& session = m_studio.session();
    const EditState& state = session.document().state();
    std::vector<Coverage> coverages;
    for (const MaterialId id : state.slots)
        coverages.emplace_back(*session.document().resolved(id), session.scene().images());
    const auto bake = [session = QPointer(&session), model = state.model, coverages,
                       size = settledPixels().size().expandedTo(leastBakeSize)](PaintTarget& target,
                                                                                Progress& progress) {
        const OcclusionMap map =
            toon::bakeOcclusion(*model, target.slots, coverages, {.size = size, .layout = target.texture}, progress);
        if (map.overlaps())
            QMetaObject::invokeMethod(qApp, [session] {
                if (session)
                    Q_EMIT session->remarked(
                        tr("These UVs overlap, so each texel holds only the most open of its surfaces."));
            });
        return map.image;
    };
    replaceChannel(tr("Bake Occlusion"), bake);
}

void MapJobs::loadChannel() {
    const QString title = tr("Load %1").arg(titleOf(m_studio.settings().layer));
    const QString path = askFileToOpen(&m_panel, title, fileFilter(tr("Images"), imageSuffixes));
    if (!path.isEmpty() && m_studio.target())
        replaceChannel(title, [path](PaintTarget&, Progress&) { return decodeImage(readFile(path), path); });
}

void MapJobs::saveImages(const QString& title, const QStringList& endings,
                         const std::function<std::vector<QImage>(const QImage&)>& make) {
    const QImage map = settledPixels();
    const QString stem = m_studio.target()->stem();
    const QString folder = askFolder(&m_panel, title);
    if (folder.isEmpty())
        return;
    QStringList paths;
    for (const QString& ending : endings)
        paths << folder + '/' + stem + '-' + ending + ".png";
    const auto taken = std::ranges::find_if(paths, [](const QString& path) { return QFileInfo::exists(path); });
    if (taken != paths.end() &&
        QMessageBox::question(&m_panel, title,
                              tr("%1 is already there. Replace it, and any others of its set?").arg(fileNameOf(*taken)),
                              QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    run(title, [this, map, paths, folder, make](Progress& progress) -> Finish {
        FilePlan plan;
        for (const QImage& image : make(map)) {
            plan.push_back({paths[qsizetype(plan.size())], encodeMap(image)});
            progress.report(float(plan.size()) / float(paths.size()));
        }
        writeFiles(plan);
        return [this, remark = tr("Saved %1 images in %2").arg(paths.size()).arg(folder)] {
            Q_EMIT m_studio.session().remarked(remark);
        };
    });
}

void MapJobs::saveMasks() {
    const int count = m_studio.settings().maskCount;
    saveImages(tr("Save Masks"), maskNumbers(count), [count, channel = m_studio.target()->channel](const QImage& map) {
        std::vector<QImage> images;
        for (const Mask& mask : masksOfFaceMap(map, channel, count))
            images.push_back(mask.toImage());
        return images;
    });
}

void MapJobs::saveChannels() {
    saveImages(tr("Save Channels"), {"occlusion", "threshold", "specular", "id"}, [](const QImage& map) {
        std::vector<QImage> images;
        for (const Channel channel : {Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha})
            images.push_back(unpackChannel(map, channel, bitsPerChannel(map)));
        return images;
    });
}

void MapJobs::saveMap() {
    const QImage map = settledPixels();
    const PaintTarget target = *m_studio.target();
    const QString title = tr("Save Map As");
    // Never the name of the image that the painting started from.
    const QString path = askFileToSave(&m_panel, title, target.stem().remove("-painted") + "-painted", "png");
    if (path.isEmpty())
        return;
    run(title, [this, map, target, title, path](Progress& progress) -> Finish {
        const TextureRef image = target.embed(map);
        progress.report(1.0f); // The last chance to cancel.
        writeFile(path, *image.embedded);
        return [=, this] {
            Session& session = m_studio.session();
            edits::setPaintedMap(session.document(), target, {path}, title);
            Q_EMIT session.remarked(tr("Saved %1").arg(fileNameOf(path)));
        };
    });
}

} // namespace toon
