import numpy as np
import pytest

from wpwbench.corpora.readers import ludb, qtdb
from wpwbench.delineation.reference import cut_strips
from wpwbench.ecg.strips import Wave


def test_ludb_has_its_published_waves_and_obeys_einthoven(real_data):
    folder = real_data / ludb.RELEASE
    catalogue = ludb.read_catalogue(folder, None).set_index("record_id")
    assert len(catalogue) == 200
    assert catalogue["diagnoses"][["1", "8"]].tolist() == ["SINUS:100", "ARRHYTHMIA:100"]
    leads = {lead.name: lead for lead in ludb.read_marked_leads(folder / "data/1.hea")}
    first, second, third = (leads[name].signal_mv for name in ("i", "ii", "iii"))
    assert np.abs(first + third - second).max() < 0.01
    assert leads["ii"].waves["wave"].value_counts().to_dict() == {Wave.QRS: 6, Wave.T: 5, Wave.P: 5}


def test_qtdb_strips_lie_where_the_marks_are(real_data):
    folder = real_data / qtdb.RELEASE
    catalogue = qtdb.read_catalogue(folder, None).set_index("record_id")
    assert catalogue["diagnoses"][["sel100", "sel221"]].tolist() == ["SINUS:100", "ARRHYTHMIA:100"]
    lead, _ = qtdb.read_marked_leads(folder / "sel100.hea")
    assert lead.waves["onset_ms"][lead.waves["wave"] == Wave.T].isna().all()
    strips = cut_strips(lead)
    assert sum((each.waves["wave"] == Wave.QRS).sum() for each in strips) == pytest.approx(
        30, abs=1
    )
    assert all(each.classes[0, each.signals_mv[0, :1000].argmax()] == Wave.QRS for each in strips)
