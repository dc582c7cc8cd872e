"""The report's chapters, in order, and what each section shows."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Section:
    """`value` heads the column of that name. `details` gives a title to each further table shown.

    `plates` captions the records in the analysis's table of cases. `rows` is a query that
    shortens its main table.
    """

    analysis: str
    title: str
    value: str = ""
    details: dict[str, str] = field(default_factory=dict)
    plates: str = ""
    rows: str = ""


CHAPTERS = {
    "Is data the bottleneck?": [
        Section("learning_curve", "Learning curve", "AP", {"gains": "Gain in AP up to 100%"}),
        Section("network_curve", "The network's learning curve", "AP"),
    ],
    "Detectors": [
        Section("curves", "Performance"),
        Section("optimism", "Selection optimism", "Pooled minus nested"),
        Section("workload", "Suspicion levels", "Reviews per 1,000"),
        Section("cohort", "Cohort", details={"diagnoses": "Diagnoses"}),
        Section("funnel", "Selection funnel"),
        Section("feature_count", "AP against the number of features", "AP"),
    ],
    "Trying to beat the vote": [
        Section("attempts", "Five attempts", "Change in AP"),
        Section("unions", "Feature unions", "AP"),
        Section("fusion", "Ranks against scores", "AP"),
        Section("masked_encoder", "Masked pretraining", "Squared error"),
        Section("pretraining", "Does pretraining help?", "AP"),
    ],
    "Ablations": [
        Section("filter_ablation", "Filter", "AP"),
        Section("learner_controls", "Learner", "AP"),
        Section("coherence", "Coherence across groups", "AP"),
        Section("inclusive_label", "Inclusive label", "AP"),
    ],
    "Sites and leaks": [
        Section("batch_effect", "Batch effect", "AUC"),
        Section("confounding", "Do scores give away the source?", "AUC"),
        Section("subgroups", "Subgroups", "AP"),
        Section("transfer", "Transfer", "AP"),
        Section(
            "external_check",
            "Other hospitals",
            "Share",
            rows="records == 'all' or level == 'high or above'",
        ),
        Section(
            "duplicates",
            "Near-duplicates",
            "Power",
            {"suspects": "Suspected to be one person", "pairs": "Closest pairs across folds"},
        ),
        Section("regrouped", "What the suspected duplicates are worth", "AP"),
        Section(
            "test_duplicates", "Near-duplicates of the test fold", "", {"pairs": "Closest pairs"}
        ),
        Section("permutation", "Permutation control", "Shuffled AP: mean and middle 95%"),
    ],
    "What the models use": [
        Section("shap", "SHAP", "Share"),
        Section("grad_cam", "Grad-CAM", "Mean heat"),
    ],
    "Errors": [
        Section("clinical_rule", "The clinical rule"),
        Section("errors", "Twelve tests"),
        Section("qrs_width", "QRS width by instrument", "Gap, ms"),
        Section("misses", "Misses", "Share", {"heart_rate": "Median heart rate"}, "Missed"),
        Section("false_alarms", "False alarms", "Share", plates="False alarm"),
    ],
    "Delineation": [
        Section(
            "wave_metrics",
            "Learned delineators against other tools",
            details={
                "waves": "By class and interval",
                "boundaries": "By boundary",
                "rhythms": "By rhythm",
                "tests": "Paired tests",
            },
        ),
        Section("wave_grid", "The published grid", details={"runs": "By seed"}),
        Section("wave_pretraining", "Pretraining the ViT"),
        Section("delineator", "Choosing the model to ship"),
        Section("wave_peers", "The other tools"),
        Section("marked_strips", "Marked strips"),
        Section("unlabelled_strips", "Unmarked strips"),
        Section(
            "learned_intervals",
            "WPW's intervals, measured again",
            details={"gate": "PR and QRS duration at the gate", "detectors": "AP"},
        ),
        Section("wpw_marks", "Marks on the WPW cases"),
    ],
}
