#pragma once

#include "core/bake/face_masks.h"
#include "widgets/controls/job_notice.h"
#include "widgets/paint/paint_studio.h"

namespace toon {

/// What is done to a whole map: baking it, and taking it from and to files. Each asks for its files, runs in the
/// background, and is one undo step if it changes the map. All need the studio to have a target.
class MapJobs : public QObject {
    Q_OBJECT

public:
    MapJobs(PaintStudio& studio, QWidget& panel);

    void seedFace();
    void loadMasks();
    void saveMasks();
    /// Names the masks that were loaded and do not nest, which wait for repairMasks() or dropMasks().
    const QStringList& nestingProblems() const { return m_nestingProblems; }
    void repairMasks();
    void dropMasks();

    void bakeOcclusion();
    void loadChannel();
    void saveChannels();
    /// The materials then use that file.
    void saveMap();

Q_SIGNALS:
    void nestingProblemsChanged();

private:
    using Finish = JobNotice::Finish;

    void run(const QString& title, const JobNotice::Work& work);
    /// `make` returns the new values of the target's channel, and may settle the layout of a new map.
    void replaceChannel(const QString& title, const std::function<QImage(PaintTarget&, Progress&)>& make);
    void bakeMasks(const FaceMasks& masks);
    void followReplacement();
    /// Writes a set of images, named after the map, into a folder of the artist's choosing.
    void saveImages(const QString& title, const QStringList& endings,
                    const std::function<std::vector<QImage>(const QImage& map)>& make);
    /// The map as it is, with every stroke in the document; blank if there is none.
    QImage settledPixels();

    PaintStudio& m_studio;
    QWidget& m_panel;
    JobNotice* m_notice;
    /// The map that the running job started from, and the document's revision then.
    PaintTarget m_startTarget;
    int m_startRevision = 0;
    FaceMasks m_unnestedMasks;
    QStringList m_nestingProblems;
};

} // namespace toon
