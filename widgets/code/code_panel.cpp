#include "widgets/code/code_panel.h"

#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/export/godot/godot_shader.h"
#include "core/shadergen/compiler.h"
#include "core/shadergen/material_code.h"
#include "widgets/code/shader_highlighter.h"
#include "widgets/controls/choice_box.h"
#include "widgets/theme/theme.h"

#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QVBoxLayout>

namespace toon {
namespace {

enum Generated { Glsl, Hlsl, Godot, GeneratedCount };

QString generatedCode(const Program& program, int language, const ShaderFiles& files) {
    if (language == Godot) {
        Program named = program;
        const ResourceNames names = nameResources(named);
        return godotShader(named, names, godotSurfacePass(named), false, files).code;
    }
    ShaderText text;
    files.expand(language == Glsl ? "portable/prelude.glsl" : "portable/prelude.hlsl", text);
    text.add(inputStructs() + '\n');
    text.add(pixelCode(program, Pass::Surface));
    return text.text();
}

QString costOf(const Program& program) {
    const int passes =
        1 + int(program.outline.has_value()) + int(program.overlay.has_value()) + int(program.state.castsShadows);
    return CodePanel::tr("Textures: %1 of %2 · Passes: %3 · Steps: %4")
        .arg(std::ranges::count_if(program.samplers, &Sampler::isBound))
        .arg(Program::mostTextures)
        .arg(passes)
        .arg(program.steps.size());
}

} // namespace

CodePanel::CodePanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_source(new ChoiceBox({"GLSL", "HLSL", "Godot"})),
      m_status(theme::label({}, true)), m_text(new QPlainTextEdit) {
    m_source->setMinimumWidth(150);
    m_source->setAccessibleName(tr("Code to show"));
    m_status->setObjectName("stats");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFont mono = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    mono.setPixelSize(12);
    m_text->setFont(mono);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    m_text->setAcceptDrops(false);
    setFocusProxy(m_source);
    new ShaderHighlighter(m_text->document());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 5, 0, 0);
    grid->setSpacing(6);
    grid->addWidget(m_source, 0, 0);
    grid->addWidget(m_status, 0, 1);
    grid->addWidget(m_text, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    for (QTimer* timer : {&m_refreshSoon, &m_writeSoon})
        timer->setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &CodePanel::refresh);
    connect(&m_writeSoon, &QTimer::timeout, this, &CodePanel::writeThrough);
    connect(m_source, &QComboBox::activated, this, &CodePanel::refresh);
    connect(&session, &Session::statsChanged, this, &CodePanel::showStatus);
    connect(&session, &Session::problemsChanged, this, &CodePanel::showStatus);
    connect(m_text, &QPlainTextEdit::modificationChanged, this, [this](bool isModified) {
        if (isModified)
            m_writeSoon.start(500);
    });
    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Materials | Document::Selection) && m_isInView)
            m_refreshSoon.start(100);
    });
}

CodePanel::~CodePanel() {
    writeThrough();
}

void CodePanel::editFile(const QString& path) {
    listSources(*m_session.currentMaterial());
    m_source->setCurrentIndex(std::max(m_source->findData(path), 0));
    refresh();
    m_text->setFocus();
}

void CodePanel::setInView(bool isInView) {
    if (!std::exchange(m_isInView, isInView) && isInView)
        refresh();
}

void CodePanel::refresh() {
    writeThrough();
    const auto material = m_session.currentMaterial();
    listSources(*material);
    Diagnostics problems;
    const std::optional<Program> program =
        compileMaterial(*material, m_source->currentIndex() == Godot ? Purpose::Export : Purpose::Viewport, problems);
    m_cost = program ? costOf(*program) : QString();
    try {
        if (const QString file = m_source->currentData().toString(); !file.isEmpty())
            showText(readTextFile(file).remove('\r'), file);
        else
            showText(program ? generatedCode(*program, m_source->currentIndex(), *m_session.scene().snapshot().shaders)
                             : QString(),
                     {});
    } catch (const InputError& error) {
        showText(error.diagnostic().toString(), {});
    }
    showStatus();
}

/// A file that is being edited stays listed, also while it is too broken to define its node.
void CodePanel::listSources(const ResolvedMaterial& material) {
    for (int i = m_source->count() - 1; i >= GeneratedCount; --i)
        if (i != m_source->currentIndex())
            m_source->removeItem(i);
    QStringList files;
    for (const Node& node : material.graph.nodes)
        if (const NodeDefinition* definition = material.definition(node); definition && !definition->group)
            files << definition->code.file;
    for (const Diagnostic& problem : material.library->problems)
        files << problem.file;
    const QString builtinFolder = dataPath("shaders");
    for (const QString& file : files)
        if (suffixOf(file) == "glsl" && !file.startsWith(builtinFolder) && m_source->findData(file) < 0)
            m_source->addItem(theme::icon("code"), fileNameOf(file), file);
}

void CodePanel::showText(const QString& text, const QString& editedFile) {
    if (m_text->document()->isModified() && editedFile == m_editedFile)
        return;
    m_editedFile = editedFile;
    m_text->setReadOnly(editedFile.isEmpty());
    if (text == m_text->toPlainText())
        return;
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setPlainText(text);
    m_text->verticalScrollBar()->setValue(scrolled);
}

void CodePanel::writeThrough() {
    if (m_editedFile.isEmpty() || !m_text->document()->isModified())
        return;
    m_session.attempt([this] {
        writeFile(m_editedFile, m_text->toPlainText().toUtf8());
        m_text->document()->setModified(false);
    });
}

void CodePanel::showStatus() {
    if (!m_isInView)
        return;
    const Diagnostic* problem =
        m_editedFile.isEmpty() ? nullptr : findBy(m_session.problems(), &Diagnostic::file, m_editedFile);
    const FrameStats& stats = m_session.stats();
    QList<QTextEdit::ExtraSelection> marks;
    if (problem) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(m_text->document()->findBlockByNumber(problem->line - 1));
        mark.format.setBackground(theme::error.darker(320));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    if (!marks.isEmpty() || !m_text->extraSelections().isEmpty())
        m_text->setExtraSelections(marks);
    m_status->setText(problem ? tr("Line %1: %2").arg(QString::number(problem->line), problem->message)
                              : m_cost + tr(" · Last compile: %1 ms · Frame: %2 ms")
                                             .arg(stats.compileMilliseconds, 0, 'f', 0)
                                             .arg(stats.frameMilliseconds, 0, 'f', 1));
}

} // namespace toon
